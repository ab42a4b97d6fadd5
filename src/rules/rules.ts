import { itemAt } from '../common/lists.ts';
import { capitalise, listWords } from '../text/words.ts';

export const MAX_HANDS = 255;

/** A hand is its place in `Rules.hands`, from 0. */
export type Hand = number;

/** A checked rule set: every pair of different hands is decided exactly once. */
export interface Rules {
  readonly name: string;
  /** Lower-case names, as JSON and seals spell them. */
  readonly hands: readonly string[];
  /** The same names as a screen spells them: "Spock". */
  readonly labels: readonly string[];
  /** `verbs[a][b]` is what hand a does to hand b, or null where a does not beat b. */
  readonly verbs: readonly (readonly (string | null)[])[];
}

export interface RulesJson {
  name: string;
  hands: string[];
  beats: Record<string, string[]>;
}

type VerbOf = (winner: Hand, loser: Hand) => string | null;

export function defineRules(name: string, labels: readonly string[], verbOf: VerbOf): Rules {
  return {
    name,
    hands: labels.map((label) => label.toLowerCase().normalize('NFC')),
    labels,
    verbs: labels.map((_, winner) => labels.map((_, loser) => verbOf(winner, loser))),
  };
}

/** The verb of a rule that names none. */
export function plainVerb(label: string): string {
  return label.toLowerCase() === 'scissors' ? 'beat' : 'beats';
}

/** Each of an odd number of hands beats the half that follows it, going round. */
export function circleRules(name: string, labels: readonly string[]): Rules {
  return defineRules(name, labels, (winner, loser) => {
    const stepsAhead = (loser - winner + labels.length) % labels.length;
    return stepsAhead > 0 && stepsAhead < labels.length / 2
      ? plainVerb(itemAt(labels, winner))
      : null;
  });
}

export function beats(rules: Rules, hand: Hand, other: Hand): boolean {
  return typeof rules.verbs[hand]?.[other] === 'string';
}

export function allHands(rules: Rules): Hand[] {
  return rules.hands.map((_, hand) => hand);
}

export function beatenBy(rules: Rules, hand: Hand): Hand[] {
  return allHands(rules).filter((other) => beats(rules, hand, other));
}

export function isCircle(rules: Rules): boolean {
  const circle = circleRules(rules.name, rules.labels);
  return allHands(rules).every(
    (hand) => beatenBy(rules, hand).join() === beatenBy(circle, hand).join(),
  );
}

export function nameOf(rules: Rules, hand: Hand): string {
  return itemAt(rules.hands, hand);
}

export function labelOf(rules: Rules, hand: Hand): string {
  return itemAt(rules.labels, hand);
}

/** All that one hand does: "crushes lizard and breaks scissors". */
export function describeVictories(rules: Rules, hand: Hand): string {
  const verbs = itemAt(rules.verbs, hand);
  const phrases = beatenBy(rules, hand).map((loser, place, losers) => {
    const sameVerb = place > 0 && verbs[itemAt(losers, place - 1)] === verbs[loser];
    return sameVerb ? labelOf(rules, loser) : `${verbs[loser]} ${labelOf(rules, loser)}`;
  });
  return listWords(phrases) || `${plainVerb(labelOf(rules, hand))} nothing`;
}

/** What people call the game: its hands where they are few, or else its name. */
export function titleOf(rules: Rules, hands = rules.labels): string {
  return hands.length <= 5 ? capitalise(hands.join(', ')) : rules.name;
}

export function rulesToJson(rules: Rules): RulesJson {
  const beaten = rules.hands.map((name, hand) => [
    name,
    beatenBy(rules, hand).map((other) => nameOf(rules, other)),
  ]);
  return { name: rules.name, hands: [...rules.hands], beats: Object.fromEntries(beaten) };
}
