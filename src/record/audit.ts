import { refereeFor } from '../referee/group.ts';
import type { Forfeit, Referee, Ruling } from '../referee/referee.ts';
import type { Rules } from '../rules/rules.ts';
import { quote } from '../text/quoting.ts';
import { type RecordHead, type RecordResult, type RoundRecord, recordResult } from './record.ts';
import {
  SALT_PATTERN,
  type Sealed,
  type SealListener,
  sealedLine,
  sealOf,
  termsOf,
} from './seal.ts';

/** Checks a match round by round, trusting nothing: a stored record, or what a server says. */
export class Audit {
  readonly referee: Referee;
  readonly terms: string;
  sealsChecked = 0;

  constructor(
    private readonly head: RecordHead,
    rules: Rules,
    private readonly onSeal?: SealListener,
  ) {
    this.referee = refereeFor(rules, head.ending, head.players.length);
    this.terms = termsOf(rules, head.ending, head.players.length);
  }

  /** What a seat seals in the round now open. */
  sealed(seat: number, hand: string, salt: string): Sealed {
    return {
      id: this.head.id,
      terms: this.terms,
      round: this.referee.roundsPlayed + 1,
      seat,
      salt,
      hand,
    };
  }

  /** Plays the next round, or says why it does not hold. After a fault, the audit is spent. */
  roundFault(round: RoundRecord): string | undefined {
    const { referee, head } = this;
    if (referee.outcome !== null) return 'it comes after the end of the match';
    if (
      [round.hands, round.seals, round.salts].some(
        (list) => list && list.length !== head.players.length,
      )
    ) {
      return 'its hands, seals and salts are not one to a seat';
    }
    const forfeiters = round.forfeits?.map(({ seat }) => seat) ?? [];
    if (forfeiters.length > 0 && head.mode === 'play')
      return 'a match against the computer has no forfeits';
    if (
      forfeiters.some(
        (seat, place) => !referee.active.includes(seat) || forfeiters.indexOf(seat) < place,
      )
    ) {
      return 'it has a forfeit by a seat that was not in';
    }
    const needsAllHands = !referee.endsByForfeit(forfeiters);
    for (let seat = 1; seat <= head.players.length; seat++) {
      const fault = this.seatFault(round, seat, needsAllHands);
      if (fault) return `seat ${seat}${fault}`;
    }
    const hands = round.hands.map((name) =>
      name === null ? null : referee.rules.hands.indexOf(name),
    );
    return rulingFault(round, referee.rule(hands, forfeiters));
  }

  resultFault(claimed: RecordResult): string | undefined {
    const [actual, said] = [recordResult(this.referee), claimed].map(spellResult);
    return actual === said ? undefined : `the match stands at ${actual} after it, not ${said}`;
  }

  private seatFault(round: RoundRecord, seat: number, needsAllHands: boolean): string | undefined {
    const [hand, seal, salt] = [
      round.hands[seat - 1],
      round.seals?.[seat - 1],
      round.salts?.[seat - 1],
    ];
    const forfeit = round.forfeits?.find((each) => each.seat === seat);
    if (!this.referee.active.includes(seat))
      return (hand ?? seal ?? salt ?? null) === null ? undefined : ' is out, yet plays';
    if (forfeit)
      return (hand ?? salt ?? null) === null
        ? this.forfeitFault(forfeit, seal)
        : ' forfeits, yet has a hand';
    if (typeof hand !== 'string') return needsAllHands || salt ? ' has no hand' : undefined;
    if (!this.referee.rules.hands.includes(hand))
      return ` shows ${quote(hand)}, which is not a hand`;
    return this.sealFault(seat, hand, seal, salt);
  }

  private sealFault(
    seat: number,
    hand: string,
    seal?: string | null,
    salt?: string | null,
  ): string | undefined {
    if (!seal) return salt || this.mustSeal(seat) ? ' has no seal' : undefined;
    if (!salt || !SALT_PATTERN.test(salt)) return ' has no salt of 32 hex digits for its seal';
    const sealed = this.sealed(seat, hand, salt);
    this.onSeal?.(sealedLine(sealed), seal);
    this.sealsChecked++;
    return sealOf(sealed) === seal ? undefined : `'s seal does not fit ${quote(hand)} and its salt`;
  }

  private forfeitFault(
    { seat, shown }: Forfeit,
    seal: string | null | undefined,
  ): string | undefined {
    if (!shown || !this.referee.rules.hands.includes(shown.hand)) return undefined;
    return sealOf(this.sealed(seat, shown.hand, shown.salt)) === seal
      ? ' forfeits for a hand that fits its seal'
      : undefined;
  }

  /** The mode alone excuses nothing: unsealed are only watched bots, and a person facing a bot. */
  private mustSeal(seat: number): boolean {
    const { mode, players, seat: owner } = this.head;
    // There, one seal covers every round, and `planFault` checks it.
    if (mode === 'message') return false;
    const people = players.filter((player) => player.bot === null).length;
    if (mode === 'watch' && people === 0 && owner === null) return false;
    return !(mode === 'play' && people === 1 && players[seat - 1]?.bot === null);
  }
}

function spellResult({ outcome, winner, loser, order }: RecordResult): string {
  return [
    `"${outcome}"`,
    winner && `for seat ${winner}`,
    loser && `with seat ${loser} paying`,
    order && `in the order [${order.join(', ')}]`,
  ]
    .filter(Boolean)
    .join(' ');
}

function rulingFault(round: RoundRecord, { winner = null, out = [] }: Ruling): string | undefined {
  const win = (seat: number | null): string =>
    seat === null ? 'a draw' : `a win for seat ${seat}`;
  if (round.winner !== undefined && round.winner !== winner) {
    return `${round.hands.join(' against ')} is ${win(winner)}, not ${win(round.winner)}`;
  }
  if (!round.out || round.out.join() === out.join()) return undefined;
  return `the seats that drop out are [${out.join(', ')}], not [${round.out.slice(0, 50).join(', ')}]`;
}
