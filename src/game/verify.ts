import type { MatchRecord, RoundRecord } from './record.ts';
import { recordResult } from './record.ts';
import type { ParsedRecord } from './record-schema.ts';
import { Duel } from './referee.ts';
import type { Hand, Rules } from './rules.ts';
import { SALT_PATTERN, type Sealed, sealOf, termsOf } from './seal.ts';
import { quote } from './text.ts';

export type Verification =
  | {
      ok: true;
      /** How many seals were recomputed. None means an unsealed record, of which only the results are checked. */
      seals: number;
    }
  | {
      ok: false;
      /** The first round that does not hold, from 1; null where the fault is in no one round. */
      round: number | null;
      reason: string;
    };

export type SealListener = (sealed: Sealed, seal: string) => void;

/** Replays a record before the referee, and recomputes its seals. */
export function verify({ record, rules }: ParsedRecord, onSeal?: SealListener): Verification {
  const referee = new Duel(rules, record.ending);
  const terms = termsOf(rules, record.ending, record.players.length);
  let seals = 0;

  function sealFault(round: RoundRecord, index: number): string | undefined {
    const seat = index + 1;
    const [hand, seal, salt] = [round.hands[index], round.seals?.[index], round.salts?.[index]];
    if (!seal) return salt || mustSeal(record, index) ? `seat ${seat} has no seal` : undefined;
    if (!hand || !salt || !SALT_PATTERN.test(salt)) return `seat ${seat} has no salt of 32 hex digits for its seal`;
    const sealed = { id: record.id, terms, round: referee.roundsPlayed + 1, seat, salt, hand };
    onSeal?.(sealed, seal);
    seals++;
    return sealOf(sealed) === seal ? undefined : `seat ${seat}'s seal does not fit ${quote(hand)} and its salt`;
  }

  function roundFault(round: RoundRecord): string | undefined {
    if (referee.outcome !== null) return 'it comes after the end of the match';
    const hands = handsOf(rules, round);
    if (typeof hands === 'string') return hands;
    if ([round.seals, round.salts].some((list) => list && list.length !== hands.length)) {
      return 'its seals and salts are not one to a seat';
    }
    const fault = sealFault(round, 0) ?? sealFault(round, 1);
    if (fault) return fault;
    const taker = referee.play(...hands);
    if (round.winner === undefined || round.winner === taker) return undefined;
    return `${round.hands.join(' against ')} is ${describeWin(taker)}, but the record says ${describeWin(round.winner)}`;
  }

  for (const [index, round] of record.rounds.entries()) {
    const reason = roundFault(round);
    if (reason) return { ok: false, round: index + 1, reason };
  }
  const result = recordResult(referee);
  if (result.outcome === record.outcome && result.winner === record.winner) return { ok: true, seals };
  const [actual, claimed] = [result, record].map(({ outcome, winner }) =>
    winner === null ? `"${outcome}"` : `"${outcome}" for seat ${winner}`,
  );
  return {
    ok: false,
    round: record.rounds.length || null,
    reason: `the match stands at ${actual} after it, but the record says ${claimed}`,
  };
}

/** A round's two hands, or what is wrong with them. */
export function handsOf(rules: Rules, round: RoundRecord): [Hand, Hand] | string {
  const [first, second] = round.hands.map((name) => rules.hands.indexOf(name ?? ''));
  if (first === undefined || second === undefined || round.hands.length > 2) return 'it does not have two hands';
  if (first >= 0 && second >= 0) return [first, second];
  return `${quote(String(round.hands[first < 0 ? 0 : 1]))} is not one of its hands`;
}

/** The label alone excuses nothing: only bots that nobody played against go unsealed. */
function mustSeal({ mode, players, seat }: MatchRecord, index: number): boolean {
  const people = players.filter((player) => player.bot === null).length;
  if (mode === 'watch' && people === 0 && seat === null) return false;
  return !(people === 1 && players[index]?.bot === null);
}

function describeWin(seat: number | null): string {
  return seat === null ? 'a draw' : `a win for seat ${seat}`;
}
