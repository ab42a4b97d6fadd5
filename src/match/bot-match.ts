import { type BotForfeit, botSetup, type Strategy } from '../bots/bot.ts';
import type { Matchup } from '../bots/spec.ts';
import type { Pair } from '../common/lists.ts';
import { type Random, seededRandom } from '../common/random.ts';
import {
  freshMatchId,
  type MatchRecord,
  type RecordHead,
  type RoundRecord,
  recordHead,
  recordResult,
} from '../record/record.ts';
import { Duel } from '../referee/duel.ts';
import type { Side } from '../referee/referee.ts';
import { type Hand, nameOf, type Rules } from '../rules/rules.ts';
import { withUniqueNames } from '../text/names.ts';

export interface PlayedRound {
  readonly hands: Pair<Hand>;
  readonly winner: Side | null;
}

type RoundListener = (round: PlayedRound) => void | Promise<void>;

/** A match between two bots. It keeps totals only, so one of any length fits. */
export class BotMatch {
  readonly referee: Duel;
  /** Those of the round that ended the match, if an outside bot failed. */
  readonly forfeits: (BotForfeit & { readonly seat: Side })[] = [];
  readonly first: Strategy;
  readonly second: Strategy;

  constructor({ rules, ending, bots }: Matchup, randoms: Pair<Random>) {
    this.referee = new Duel(rules, ending);
    this.first = bots[0].bot(botSetup(rules, ending, randoms[0]));
    this.second = bots[1].bot(botSetup(rules, ending, randoms[1]));
  }

  /** The rounds in which both played a hand. */
  get roundsCompleted(): number {
    return this.referee.roundsPlayed - Math.sign(this.forfeits.length);
  }

  /** Plays to the end, where neither bot is an outside one. */
  playAtOnce(onRound?: RoundListener): void {
    while (this.referee.outcome === null) void this.playRound(onRound);
  }

  /** Plays any two bots to the end, or until the signal aborts. It waits for `onRound`. */
  async play(onRound?: RoundListener, signal?: AbortSignal): Promise<void> {
    const { referee, first, second } = this;
    if (!onRound && !first.ready && !second.ready) return this.playAtOnce();
    try {
      while (referee.outcome === null && !signal?.aborted) {
        const forfeits = await Promise.all([first.ready?.(), second.ready?.()]);
        if (signal?.aborted) return;
        if (forfeits.some(Boolean)) this.endByForfeit(forfeits);
        else await this.playRound(onRound);
      }
    } finally {
      await Promise.all([first.close?.(), second.close?.()]);
    }
  }

  private playRound(onRound: RoundListener | undefined): void | Promise<void> {
    const firstHand = this.first.choose();
    const secondHand = this.second.choose();
    this.first.observe(firstHand, secondHand);
    this.second.observe(secondHand, firstHand);
    const winner = this.referee.play(firstHand, secondHand);
    return onRound?.({ hands: [firstHand, secondHand], winner });
  }

  private endByForfeit(bySeat: readonly (BotForfeit | undefined)[]): void {
    for (const seat of this.referee.active) {
      const forfeit = bySeat[seat - 1];
      if (forfeit) this.forfeits.push({ ...forfeit, seat });
    }
    const seats = this.forfeits.map(({ seat }) => seat);
    this.referee.rule([null, null], seats);
  }
}

/** Each seat's own stream of chance. */
export function seatRandoms(seed: string): Pair<Random> {
  return [seededRandom(seed, 1), seededRandom(seed, 2)];
}

export function botMatchHead({ rules, ending, bots }: Matchup, seed: string): RecordHead {
  const players = withUniqueNames(bots).map(({ name, spec }) => ({ name, bot: spec }));
  const setup = { mode: 'watch', seed, rules, ending, players, seat: null } as const;
  return recordHead(setup, freshMatchId(), new Date());
}

export function recordRound(rules: Rules, { hands, winner }: PlayedRound): RoundRecord {
  return { hands: hands.map((hand) => nameOf(rules, hand)), winner };
}

/** Plays a whole match, where neither bot is an outside one. */
export function recordBotMatch(matchup: Matchup, seed: string): MatchRecord {
  const head = botMatchHead(matchup, seed);
  const match = new BotMatch(matchup, seatRandoms(seed));
  const rounds: RoundRecord[] = [];
  match.playAtOnce((round) => void rounds.push(recordRound(matchup.rules, round)));
  return { ...head, rounds, ...recordResult(match.referee) };
}
