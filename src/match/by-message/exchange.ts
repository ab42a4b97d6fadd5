// The steps of a match by message: challenge, answer, reveal. Each is stored before it is sent.

import { JankenError } from '../../common/errors.ts';
import { secureHex } from '../../common/random.ts';
import type { Refusal } from '../../messages/by-message.ts';
import { fitsRules, idOfSeal, MAX_PICKS, sealedPlanLine } from '../../record/plan.ts';
import type { Plan, Player } from '../../record/record.ts';
import { sha256Hex, termsOf } from '../../record/seal.ts';
import type { Ending } from '../../referee/ending.ts';
import { findBuiltInRules } from '../../rules/built-in.ts';
import { rulesToWordedJson } from '../../rules/json.ts';
import type { Hand, Rules } from '../../rules/rules.ts';
import { plural } from '../../text/words.ts';
import { asLink } from './envelope.ts';
import { isSettled, type Mailbox, type MessageMatch, type SettledMatch } from './mailbox.ts';
import {
  type Answer,
  type Challenge,
  digestOf,
  MAX_MESSAGE_ROUNDS,
  mostRounds,
  type Reveal,
  readMessage,
  type Sent,
  TERMS_DIGITS,
  writeMessage,
} from './message.ts';

const CLAIM_AFTER_MS = 24 * 60 * 60 * 1000;

/** What one side brings to a match. */
export interface Move {
  readonly rules: Rules;
  readonly player: Player;
  readonly picks: readonly Hand[];
  readonly page: string | undefined;
  readonly now: Date;
}

export type Receipt =
  | { readonly kind: 'refused'; readonly refusal: Refusal }
  | { readonly kind: 'challenged'; readonly challenge: Sent<Challenge> }
  | { readonly kind: 'settled'; readonly match: SettledMatch }
  | { readonly kind: 'repeat'; readonly match: MessageMatch };

/** The ending as it is played by message, where every match must be sure to end. */
export function boundedEnding(ending: Ending): Ending {
  if (mostRounds(ending) <= MAX_MESSAGE_ROUNDS) return ending;
  if (ending.kind !== 'rounds') return { ...ending, maxRounds: MAX_MESSAGE_ROUNDS };
  throw new JankenError(
    `A match by message has at most ${plural(MAX_MESSAGE_ROUNDS, 'round')}. Ask for fewer.`,
  );
}

export function mostPicks(ending: Ending): number {
  return Math.min(MAX_PICKS, mostRounds(ending));
}

function termsStartOf(rules: Rules, ending: Ending): string {
  return termsOf(rules, ending, 2).slice(0, TERMS_DIGITS);
}

export function hasRulesOf({ ending, termsStart }: Challenge, rules: Rules): boolean {
  return termsStartOf(rules, ending) === termsStart;
}

/** Undefined where the friend needs the rule file, or a janken that has those rules. */
export function builtInRulesOf(challenge: Challenge): Rules | undefined {
  const rules = findBuiltInRules(challenge.rulesName);
  return rules && hasRulesOf(challenge, rules) ? rules : undefined;
}

function sealOfPlan(
  { player, startedAt, ending }: Pick<Challenge, 'player' | 'startedAt' | 'ending'>,
  rules: Rules,
  plan: Plan,
): string {
  const terms = termsOf(rules, ending, 2);
  return sha256Hex(sealedPlanLine({ terms, startedAt, name: player.name, plan }));
}

function freshPlan({ picks }: Move): Plan {
  return { seed: secureHex(16), picks: [...picks] };
}

function rulesToStore(challenge: Challenge, rules: Rules): { rules?: unknown } {
  return builtInRulesOf(challenge) ? {} : { rules: rulesToWordedJson(rules) };
}

export function makeChallenge(mailbox: Mailbox, move: Move, ending: Ending): MessageMatch {
  const { rules, player, page, now } = move;
  const plan = freshPlan(move);
  const startedAt = new Date(now.getTime() - now.getMilliseconds()).toISOString();
  const opening = { player, startedAt, ending };
  const [builtIn, termsStart] = [findBuiltInRules(rules.name), termsStartOf(rules, ending)];
  const challenge: Challenge = {
    step: 'challenge',
    ...opening,
    rulesName: rules.name,
    hasBuiltInRules: builtIn !== undefined && termsStartOf(builtIn, ending) === termsStart,
    termsStart,
    seal: sealOfPlan(opening, rules, plan),
  };
  const [id, text] = [idOfSeal(challenge.seal), writeMessage(challenge)];
  return mailbox.add({
    id,
    seat: 1,
    challenge: text,
    plan,
    page,
    ...rulesToStore(challenge, rules),
  });
}

export function makeAnswer(mailbox: Mailbox, move: Move, challenge: Sent<Challenge>): MessageMatch {
  const { rules, player, page, now } = move;
  const id = idOfSeal(challenge.seal);
  return mailbox.add({
    id,
    seat: 2,
    challenge: challenge.text,
    answer: writeMessage({ step: 'answer', id, player, plan: freshPlan(move) }),
    answeredAt: now.toISOString(),
    page,
    ...rulesToStore(challenge, rules),
  });
}

/** What this side sends, or has sent. A friend who has the reveal has nothing more to send. */
export function outgoing(match: MessageMatch, page = match.page): string | null {
  const { id, seat, challenge, answer } = match;
  if (!isSettled(match)) return asLink((answer ?? challenge).text, page);
  if (seat === 2) return null;
  const settles = digestOf(match.answer);
  return asLink(writeMessage({ step: 'reveal', id, settles, plan: match.plan }), page);
}

function refused(refusal: Refusal): Receipt {
  return { kind: 'refused', refusal };
}

function receiveChallenge(challenge: Sent<Challenge>, match: MessageMatch | undefined): Receipt {
  if (!match) return { kind: 'challenged', challenge };
  if (match.challenge.text !== challenge.text) return refused({ reason: 'damaged' });
  return match.seat === 1
    ? refused({ reason: 'own', step: 'challenge' })
    : { kind: 'repeat', match };
}

function receiveAnswer(mailbox: Mailbox, answer: Sent<Answer>, match: MessageMatch): Receipt {
  const [name, challenger] = [answer.player.name, match.challenge.player.name];
  const isKnown = match.answer?.text === answer.text;
  if (match.seat === 2)
    return refused(
      isKnown ? { reason: 'own', step: 'answer' } : { reason: 'rival', name, challenger },
    );
  if (isKnown) return { kind: 'repeat', match };
  if (!fitsRules(answer.plan, match.rules)) return refused({ reason: 'damaged' });
  const bound = match.answer ? match : mailbox.add({ id: match.id, answer: answer.text });
  if (isSettled(bound) && bound.answer.text === answer.text)
    return { kind: 'settled', match: bound };
  return refused({ reason: 'second-answer', name, first: bound.answer?.player.name ?? name });
}

function receiveReveal(mailbox: Mailbox, { plan, settles }: Reveal, match: MessageMatch): Receipt {
  const { id, seat, rules, challenge, answer } = match;
  const challenger = challenge.player.name;
  if (seat === 1 || !answer) return refused({ reason: 'own', step: 'reveal' });
  if (!fitsRules(plan, rules) || sealOfPlan(challenge, rules, plan) !== challenge.seal)
    return refused({ reason: 'false-reveal', challenger });
  if (settles !== digestOf(answer)) return refused({ reason: 'settles-another', challenger });
  if (isSettled(match)) return { kind: 'repeat', match };
  return { kind: 'settled', match: { ...mailbox.add({ id, plan }), plan, answer } };
}

export function idOfMessage(message: Sent): string {
  return message.step === 'challenge' ? idOfSeal(message.seal) : message.id;
}

/** Takes whatever was pasted. An answer or a reveal that holds settles its match there and then. */
export function receive(mailbox: Mailbox, pasted: string): Receipt {
  const message = readMessage(pasted);
  if (typeof message === 'string') return refused({ reason: message });
  const match = mailbox.find(idOfMessage(message));
  if (message.step === 'challenge') return receiveChallenge(message, match);
  if (!match) return refused({ reason: 'elsewhere', step: message.step });
  return message.step === 'answer'
    ? receiveAnswer(mailbox, message, match)
    : receiveReveal(mailbox, message, match);
}

/** When the friend may claim a forfeit. Undefined unless they are waiting for the reveal. */
export function claimableAt(match: MessageMatch): Date | undefined {
  const { answeredAt } = match;
  if (answeredAt === undefined || isSettled(match)) return undefined;
  return new Date(Date.parse(answeredAt) + CLAIM_AFTER_MS);
}

export function canClaim(match: MessageMatch, now: Date): boolean {
  const from = claimableAt(match);
  return from !== undefined && now >= from && !match.isClaimed;
}
