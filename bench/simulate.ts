// The simulator's rounds a second against a plain C loop. Needs a C compiler.
import { medians, printMachine, printRatio } from './support/measure.ts';
import { cLoop, millions, roundsASecond } from './support/rates.ts';

const rates = await medians(3, {
  c: cLoop(),
  one: roundsASecond('simulate --games 2e8 --workers 1'),
  two: roundsASecond('simulate --games 2e8 --workers 2'),
});
printMachine();
console.log(
  `Rounds a second: C ${millions(rates.c)}, one worker ${millions(rates.one)}, two ${millions(rates.two)}`,
);
printRatio('One worker against C', rates.one / rates.c);
printRatio('Two workers against one', rates.two / rates.one);
