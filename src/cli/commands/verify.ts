import type { SealListener } from '../../game/audit.ts';
import { JankenError } from '../../game/errors.ts';
import { sealedLine } from '../../game/seal.ts';
import { plural, printable } from '../../game/text.ts';
import { verify } from '../../game/verify.ts';
import { historyPath } from '../../history/log.ts';
import { readHistory, readRecordFile } from '../../history/read.ts';
import type { Context } from '../context.ts';
import { typed } from '../invocation.ts';
import type { Screen } from '../terminal/screen.ts';

const FAILURES_LISTED = 100;

interface Failure {
  line: number;
  id: string | null;
  round: number | null;
  reason: string;
}

interface Report {
  /** Matches that hold, with their rounds and seals. */
  matches: number;
  rounds: number;
  seals: number;
  unsealed: number;
  failed: number;
  damaged: number;
  failures: Failure[];
}

export async function run({ operands: [file], flags, out, screen, stop }: Context): Promise<number> {
  const report: Report = { matches: 0, rounds: 0, seals: 0, unsealed: 0, failed: 0, damaged: 0, failures: [] };
  const showSeal: SealListener = (sealed, seal) => screen.verbatim(sealedLine(sealed), printable(seal), '');
  const noteFailure = (failure: Failure): void => {
    if (report.failures.length < FAILURES_LISTED) report.failures.push(failure);
  };

  for await (const entry of file === undefined ? readHistory(await historyPath(process.env)) : readRecordFile(file)) {
    const { line } = entry;
    if (entry.kind === 'damaged') {
      report[entry.meantAsRecord ? 'failed' : 'damaged']++;
      noteFailure({ line, id: null, round: null, reason: entry.cause });
    } else if (entry.kind === 'record') {
      const result = verify(entry, flags.show ? showSeal : undefined);
      if (result.ok) {
        report.matches++;
        report.rounds += entry.record.rounds.length;
        report.seals += result.seals;
        if (result.seals === 0 && entry.record.mode !== 'online') report.unsealed++;
        const { id, fingerprint } = entry.record;
        if (fingerprint && (flags.show || file !== undefined))
          screen.say(`Match ${id} has the fingerprint ${fingerprint}.`);
      } else {
        report.failed++;
        noteFailure({ line, id: entry.record.id, round: result.round, reason: result.reason });
      }
    }
    if (screen.isFull) await screen.flush();
    // A reader that left early was not told that all is well.
    if (stop.requested) return 1;
  }

  if (file !== undefined && report.matches + report.failed === 0) {
    const [first] = report.failures;
    const cause = first ? ` (line ${first.line}: ${first.reason})` : '';
    throw new JankenError(`${printable(file)} holds no record${cause}. "${typed('history --json')}" prints records.`);
  }
  const ok = report.failed + report.damaged === 0;
  if (flags.json) out.json({ ok, ...report });
  else show(screen, report);
  return ok ? 0 : 1;
}

function show(screen: Screen, { matches, rounds, seals, unsealed, failed, damaged, failures }: Report): void {
  const { red, green } = screen.paint;
  for (const { line, id, round, reason } of failures) {
    const what = round === null ? (id ? 'it does not hold' : 'damaged') : `round ${round} does not hold`;
    screen.say(`${red(`Line ${line}${id ? `, match ${id}` : ''}: ${what}:`)} ${reason}.`);
  }
  if (failed > 0) screen.say(red(`${plural(failed, 'match does', 'matches do')} not hold.`));
  if (damaged > 0) screen.say(red(`${plural(damaged, 'damaged line')} could not be checked.`));
  if (matches > 0) {
    const others = failed + damaged > 0 ? 'other ' : '';
    const holds = plural(matches, `${others}match holds`, `${others}matches hold`);
    screen.say(`${green(`${holds}:`)} ${plural(rounds, 'round')} and ${plural(seals, 'seal')} recomputed.`);
  } else if (failures.length === 0) screen.say('No matches yet, so there is nothing to check.');
  if (unsealed > 0)
    screen.say(`${plural(unsealed, 'match is', 'matches are')} unsealed: only the results were checked.`);
}
