import { describeDropouts } from '../../messages/group.ts';
import { describeEnd, describeEnding, describeForfeit } from '../../messages/match.ts';
import type { MatchRecord, RecordResult, RoundRecord } from '../../record/record.ts';
import type { ParsedRecord } from '../../record/schema.ts';
import { verify } from '../../record/verify.ts';
import { csvRow, printable } from '../../text/quoting.ts';
import { listWords } from '../../text/words.ts';
import type { Context } from '../context.ts';

const LONGEST_NAME = 100;

type Players = Pick<MatchRecord, 'players'>;

/** A file may hold any text as a name. */
function namesOf({ players }: Players): string[] {
  return players.map(({ name }) => printable(name.slice(0, LONGEST_NAME)));
}

/** The day and the time, on this machine's clock. */
export function localTime(time: string): [string, string] {
  const date = new Date(time);
  const twoDigits = (...parts: number[]): string[] =>
    parts.map((part) => String(part).padStart(2, '0'));
  return [
    twoDigits(date.getFullYear(), date.getMonth() + 1, date.getDate()).join('-'),
    twoDigits(date.getHours(), date.getMinutes()).join(':'),
  ];
}

export function describePlayers(record: Players): string {
  const names = namesOf(record);
  return names.length === 2 ? names.join(' against ') : listWords(names);
}

/** By name, since the reader may be either side. Only `play` names somebody "you". */
export function describeResult(
  record: Players & RecordResult & Pick<MatchRecord, 'mode'>,
  rounds: number,
): string {
  const names = namesOf(record);
  const seat = record.mode === 'play' && names[0] === 'you' ? 1 : null;
  return describeEnd(record, rounds, { seat, names });
}

function describeRound(
  { record }: ParsedRecord,
  names: readonly string[],
  round: RoundRecord,
): string {
  const nameOf = (seat: number): string => names[seat - 1] ?? `seat ${seat}`;
  const hands = round.hands.flatMap((hand, index) =>
    hand === null ? [] : [`${nameOf(index + 1)} ${printable(hand)}`],
  );
  const sentences = (round.forfeits ?? []).map((forfeit) =>
    describeForfeit(forfeit, nameOf(forfeit.seat)),
  );
  if (hands.length > 0) sentences.unshift(`${hands.join(', ')}.`);
  if (round.winner !== undefined)
    sentences.push(round.winner === null ? 'A draw.' : `Won by ${nameOf(round.winner)}.`);
  const out = round.out?.filter((seat) => round.hands[seat - 1] !== null).map(nameOf) ?? [];
  if (out.length > 0) sentences.push(`${describeDropouts(record.ending, out)}.`);
  else if (round.out?.length === 0) sentences.push('Played again.');
  return sentences.join(' ');
}

/** One match, round by round. */
export async function showRecord({ out, stop }: Context, parsed: ParsedRecord): Promise<void> {
  const { record } = parsed;
  const names = namesOf(record);
  out.say(`Match ${record.id}, ${localTime(record.startedAt).join(' ')}`);
  out.say(
    out.paint.bold(
      `${describePlayers(record)}: ${record.rules.name}, ${describeEnding(record.ending)}`,
    ),
    '',
  );
  let number = 0;
  for (const round of record.rounds) {
    out.say(`Round ${++number}: ${describeRound(parsed, names, round)}`);
    if (out.isFull) await out.flush();
    if (stop.requested) return;
  }
  out.say('', out.paint.bold(describeResult(record, number)));
  const check = verify(parsed);
  if (!check.ok) out.say(out.paint.red(`This record does not hold: ${check.reason}.`));
  else if (record.fingerprint) out.say(`Fingerprint: ${record.fingerprint}`);
}

/** A row for each hand that was shown, and for each forfeit. */
export async function printRoundsCsv({ out }: Context, { record }: ParsedRecord): Promise<void> {
  const names = namesOf(record);
  let number = 0;
  out.verbatim('round,seat,player,hand,result');
  for (const round of record.rounds) {
    number++;
    for (const [index, hand] of round.hands.entries()) {
      const result = resultOfSeat(round, index + 1);
      if (hand === null && result !== 'forfeit') continue;
      out.verbatim(
        csvRow([number, index + 1, names[index] ?? '', hand && printable(hand), result]),
      );
    }
    if (out.isFull) await out.flush();
  }
}

function resultOfSeat({ forfeits, out, winner }: RoundRecord, seat: number): string {
  if (forfeits?.some((forfeit) => forfeit.seat === seat)) return 'forfeit';
  if (out) return out.includes(seat) ? 'out' : 'in';
  if (winner) return winner === seat ? 'won' : 'lost';
  return winner === null ? 'drawn' : '';
}
