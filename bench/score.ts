// How the scoreboard's time grows with the history.
import { execFileSync } from 'node:child_process';
import { folderWithHistory } from './support/histories.ts';
import { JANKEN, medians, plainEnvironment, printMachine, printRatio } from './support/measure.ts';

async function scoring(matches: number): Promise<() => number> {
  const env = plainEnvironment({ JANKEN_HOME: await folderWithHistory(matches) });
  return () => {
    const started = performance.now();
    const board = JSON.parse(
      execFileSync(process.execPath, [JANKEN, 'score', '--json'], { env, encoding: 'utf8' }),
    );
    if (board.matches !== matches)
      throw new Error(`${board.matches} of ${matches} matches were counted`);
    return performance.now() - started;
  };
}

const { small, large } = await medians(7, {
  small: await scoring(10_000),
  large: await scoring(100_000),
});
printMachine();
console.log(
  `10,000 matches: ${small.toFixed(0)} ms; 100,000 matches: ${large.toFixed(0)} ms (medians of 7)`,
);
printRatio('Ten times the matches', large / small);
