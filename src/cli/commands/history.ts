import { parseCount } from '../../game/count.ts';
import { describeEnding } from '../../game/ending.ts';
import { JankenError } from '../../game/errors.ts';
import type { ParsedRecord } from '../../game/record-schema.ts';
import { emptyTally, type Tally } from '../../game/tally.ts';
import { formatCount, listWords, printable } from '../../game/text.ts';
import { opponentsOf, ownResult, ownRounds } from '../../history/perspective.ts';
import type { Context } from '../context.ts';
import { csvRow } from '../csv.ts';
import { intactHistory } from '../intact-history.ts';
import { typed } from '../invocation.ts';
import { type Column, showTable } from '../terminal/table.ts';

const LISTED_BY_DEFAULT = 20;
const CSV_HEADER = 'id,startedAt,rules,ending,seat,player,opponent,outcome,result,rounds,wins,losses,draws';
const COLUMNS: Column[] = [
  { title: 'Date' },
  { title: 'Time', optional: true },
  { title: 'Opponent' },
  { title: 'Result' },
  { title: 'W-L-D', numeric: true },
  { title: 'Rules', optional: true },
  { title: 'Ending', optional: true },
];

export async function run(context: Context): Promise<void> {
  const { flags, out } = context;
  if (flags.all && flags.last) throw new JankenError('--all and --last exclude each other. Choose one.');
  const forPrograms = flags.json || flags.csv;
  const fallback = forPrograms || flags.all ? Number.POSITIVE_INFINITY : LISTED_BY_DEFAULT;
  const limit = flags.last === undefined ? fallback : parseCount(flags.last, '--last');

  const counted = { matches: 0 };
  const rows: string[][] = [];
  if (flags.csv) out.verbatim(CSV_HEADER);
  for await (const parsed of latest(context, limit, counted)) {
    if (flags.json) out.json(parsed.record);
    else if (flags.csv) out.verbatim(csvLine(parsed));
    else rows.push(tableRow(parsed));
    if (out.isFull) await out.flush();
  }
  if (forPrograms) return;
  if (rows.length === 0) out.say(`No matches yet. Play your first: ${typed('')}`);
  else showTable(out, COLUMNS, rows);
  if (counted.matches > rows.length)
    out.note(`The latest ${rows.length} of ${formatCount(counted.matches)}; --all lists the rest.`);
}

/** The last `limit` records, oldest first. With no limit they stream. */
async function* latest(context: Context, limit: number, counted: { matches: number }): AsyncGenerator<ParsedRecord> {
  const ring: ParsedRecord[] = [];
  for await (const entry of intactHistory(context)) {
    if (entry.kind !== 'record') continue;
    if (Number.isFinite(limit)) ring[counted.matches % limit] = entry;
    else yield entry;
    counted.matches++;
  }
  const oldest = counted.matches % limit;
  yield* ring.slice(oldest);
  yield* ring.slice(0, oldest);
}

function tallyOf(parsed: ParsedRecord): Tally {
  const tally = emptyTally();
  for (const { result } of ownRounds(parsed)) tally[result]++;
  return tally;
}

function csvLine(parsed: ParsedRecord): string {
  const { id, startedAt, rules, ending, seat, players, outcome, rounds } = parsed.record;
  const { wins, losses, draws } = tallyOf(parsed);
  const names = [players[(seat ?? 1) - 1]?.name ?? '', opponentsOf(parsed).join(', ')].map(printable);
  const match = [id, startedAt, rules.name, describeEnding(ending), seat];
  return csvRow([...match, ...names, outcome, ownResult(parsed), rounds.length, wins, losses, draws]);
}

function tableRow(parsed: ParsedRecord): string[] {
  const { startedAt, rules, ending } = parsed.record;
  const { wins, losses, draws } = tallyOf(parsed);
  const started = new Date(startedAt);
  const twoDigits = (...parts: number[]): string[] => parts.map((part) => String(part).padStart(2, '0'));
  return [
    twoDigits(started.getFullYear(), started.getMonth() + 1, started.getDate()).join('-'),
    twoDigits(started.getHours(), started.getMinutes()).join(':'),
    printable(listWords(opponentsOf(parsed), 'and', 2)),
    ownResult(parsed),
    `${wins}-${losses}-${draws}`,
    rules.name,
    describeEnding(ending),
  ];
}
