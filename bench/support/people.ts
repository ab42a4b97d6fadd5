import { readFileSync } from 'node:fs';
import { botSetup, type Strategy } from '../../src/bots/bot.ts';
import { Learner } from '../../src/bots/learner/learner.ts';
import { Mixer } from '../../src/bots/learner/mixer.ts';
import type { Recipe } from '../../src/bots/learner/recipe.ts';
import { loadRules } from '../../src/cli/args/values.ts';
import { seededRandom } from '../../src/common/random.ts';
import { judge } from '../../src/referee/referee.ts';

const PASSES = 12;
const rules = await loadRules('classic');

export type Person = readonly number[];

/** One person a line, one letter a throw. Lines 1 and 2 played each other, and so on. */
export function readPeople(path: string): Person[] {
  return readFileSync(path, 'utf8')
    .trim()
    .split(/\s+/)
    .map((line) => [...line.toUpperCase()].map((letter) => 'RPS'.indexOf(letter)));
}

export const setupFor = (seed: string): ReturnType<typeof botSetup> =>
  botSetup(rules, null, seededRandom(seed, 1));

/** The bot's wins less its losses against one person's throws. */
export function replay(strategy: Strategy, person: Person): number {
  let net = 0;
  for (const theirs of person) {
    const mine = strategy.choose();
    strategy.observe(mine, theirs);
    net += [0, 1, -1][judge(rules, mine, theirs) ?? 0] ?? 0;
  }
  return net;
}

export function withPriors(recipe: Recipe, priors: readonly number[]): Recipe {
  return { ...recipe, mixers: recipe.mixers.map((mixer) => ({ ...mixer, priors })) };
}

/**
 * Starting weights that suit people in general: each pass moves them towards what each person
 * taught (Reptile; Nichol et al., 2018).
 */
export function fitPriors(recipe: Recipe, people: readonly Person[]): number[] {
  let priors: number[] = [];
  for (let pass = 1; pass <= PASSES; pass++) {
    for (const [index, person] of people.entries()) {
      const learner = new Learner(withPriors(recipe, priors), setupFor(`fit ${pass} ${index}`));
      replay(learner, person);
      const [mixer] = learner.selectors;
      if (mixer instanceof Mixer)
        priors = Array.from(
          mixer.weights,
          (weight, at) => (1 - 0.3 / pass) * (priors[at] ?? 0) + (0.3 / pass) * weight,
        );
    }
  }
  return priors;
}
