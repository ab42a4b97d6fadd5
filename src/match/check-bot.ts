import { setTimeout as sleep } from 'node:timers/promises';
import { BotFailure, botSetup } from '../bots/bot.ts';
import { OutsideStrategy } from '../bots/outside/strategy.ts';
import type { NamedBot } from '../bots/spec.ts';
import { seededRandom } from '../common/random.ts';
import type { Rules } from '../rules/rules.ts';

export const CHECKED_ROUNDS = 200;

const ADVICE: Record<BotFailure['kind'], string> = {
  timeout:
    'The usual cause is output that is not flushed: use print(hand, flush=True) in Python, or fflush(stdout) in C. ' +
    "Also check that it writes its first hand right after the set-up line, before it reads its opponent's. A slow bot needs --move-time.",
  crash:
    "It must read the set-up line, then in turn write a hand and read its opponent's, until its input ends.",
  flood: "Write one hand, then read the opponent's before the next.",
  'non-hand':
    'Standard output takes only full names of hands, one a line. Send all else to standard error.',
};

export interface Checkup {
  readonly failure: BotFailure | undefined;
  readonly advice: string[];
  readonly slowestMs: number;
}

interface Bout {
  hands: number[];
  failure?: BotFailure;
  slowestMs: number;
  lingered?: boolean;
  chatters?: boolean;
}

async function playAgainstRandom(named: NamedBot, rules: Rules): Promise<Bout> {
  const strategy = named.bot({
    ...botSetup(rules, null, seededRandom('check', 1)),
    rounds: CHECKED_ROUNDS,
  });
  const opponent = seededRandom('check', 2);
  const bout: Bout = { hands: [], slowestMs: 0 };
  try {
    while (bout.hands.length < CHECKED_ROUNDS) {
      const asked = performance.now();
      await strategy.ready?.();
      const hand = strategy.choose();
      if (bout.hands.push(hand) > 1)
        bout.slowestMs = Math.max(bout.slowestMs, performance.now() - asked);
      strategy.observe(hand, opponent.below(rules.hands.length));
    }
  } catch (error) {
    if (!(error instanceof BotFailure)) throw error;
    bout.failure = error;
  }
  if (strategy instanceof OutsideStrategy) {
    await sleep(20);
    bout.chatters = strategy.unreadText.trim() !== '';
    bout.lingered = !(await strategy.child.close());
  }
  return bout;
}

/** Plays the same short match twice, and says what the bot's author should know. */
export async function checkBot(named: NamedBot, rules: Rules): Promise<Checkup> {
  const first = await playAgainstRandom(named, rules);
  const second = first.failure ? first : await playAgainstRandom(named, rules);
  const { failure } = second;
  // Only the author of an exec: bot speaks the protocol; the others have their own error to read.
  const help = failure && /^exec:/i.test(named.spec) ? [ADVICE[failure.kind]] : [];
  const remarks = [
    first.lingered && 'It does not exit when its input ends, which costs a second a match.',
    first.chatters &&
      'It writes more hands than it is asked for. That is allowed, but is it meant?',
    first.hands.join() !== second.hands.join() &&
      'It played differently with the same seed, so its matches cannot be replayed. Seed its generator from the set-up line.',
  ];
  return {
    failure,
    advice: failure ? help : remarks.filter((remark) => typeof remark === 'string'),
    slowestMs: first.slowestMs,
  };
}
