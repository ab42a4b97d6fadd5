// Replays recorded people against the mindreader, each left out of the fitting. With --fit, it
// prints priors fitted to all.
import type { Strategy } from '../src/bots/bot.ts';
import { Learner } from '../src/bots/learner/learner.ts';
import { champion } from '../src/bots/strategies/champion.ts';
import { markov } from '../src/bots/strategies/markov.ts';
import { MINDREADER } from '../src/bots/strategies/mindreader.ts';
import { fitPriors, readPeople, replay, setupFor, withPriors } from './support/people.ts';

const [FOLDS, REPEATS] = [4, 5];
const [path, flag] = process.argv.slice(2);
if (!path) {
  console.error('Give the file of throws: one person a line, one letter (R, P or S) a throw.');
  process.exit(2);
}
const people = readPeople(path);
// Two who played each other stay on the same side of every split.
const foldOf = (person: number): number => (person >> 1) % FOLDS;

function netPerHundred(
  start: (seed: string, person: number) => Strategy,
  include = (_: number): boolean => true,
): string {
  let [net, rounds] = [0, 0];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    for (const [index, person] of people.entries()) {
      if (!include(index)) continue;
      net += replay(start(`bench ${repeat} ${index}`, index), person);
      rounds += person.length;
    }
  }
  return ((100 * net) / rounds).toFixed(1);
}

if (flag === '--fit')
  console.log(
    JSON.stringify(fitPriors(MINDREADER, people).map((weight) => Number(weight.toFixed(3)))),
  );
else {
  const priors = Array.from({ length: FOLDS }, (_, fold) =>
    fitPriors(
      MINDREADER,
      people.filter((_, index) => foldOf(index) !== fold),
    ),
  );
  const leftOut = (seed: string, person: number): Strategy =>
    new Learner(withPriors(MINDREADER, priors[foldOf(person)] ?? []), setupFor(seed));
  const isOddPair = (person: number): boolean => (person >> 1) % 2 === 1;
  console.log(`Net wins per 100 rounds against ${people.length} people, each met fresh`);
  console.log(`mindreader, left out of the fitting: ${netPerHundred(leftOut)}`);
  console.log(`  on every second pair alone: ${netPerHundred(leftOut, isOddPair)}`);
  console.log(
    `mindreader as shipped: ${netPerHundred((seed) => new Learner(MINDREADER, setupFor(seed)))}`,
  );
  console.log(
    `mindreader with no priors: ${netPerHundred((seed) => new Learner(withPriors(MINDREADER, []), setupFor(seed)))}`,
  );
  for (const { name, bot } of [markov, champion])
    console.log(`${name}: ${netPerHundred((seed) => bot(setupFor(seed)))}`);
}
