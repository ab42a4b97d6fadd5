// The arena against the simulator benchmark's C loop, and a Python agent against a bare pipe. Needs
// a C compiler and Python.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { medians, printMachine, printRatio, scratchFolder } from './support/measure.ts';
import { cLoop, millions, roundsASecond, timed } from './support/rates.ts';

const PYTHON_ROUNDS = 100_000;
const agent = join(scratchFolder(), 'agent.py');
writeFileSync(agent, 'def agent(observation, configuration):\n    return observation.step % 3\n');

async function pingPong(): Promise<number> {
  const started = performance.now();
  const python = spawn('python3', [
    '-c',
    'import sys\nfor line in sys.stdin: print(line, end="", flush=True)',
  ]);
  let left = PYTHON_ROUNDS;
  python.stdout.on('data', () => (--left > 0 ? python.stdin.write('rock\n') : python.stdin.end()));
  python.stdin.write('rock\n');
  await once(python, 'close');
  return PYTHON_ROUNDS / ((performance.now() - started) / 1000);
}

const simple = 'arena beat-last frequency markov --workers 1 --matches';
const rates = await medians(3, {
  c: cLoop(),
  builtIn: roundsASecond(`${simple} 10000`),
  pipe: pingPong,
  python: roundsASecond(
    `arena kaggle:${agent} random --workers 1 --matches 1 --rounds ${PYTHON_ROUNDS}`,
  ),
});
printMachine();
console.log(`Rounds a second: C ${millions(rates.c)}, built-in bots ${millions(rates.builtIn)}`);
console.log(
  `Rounds a second: bare pipe ${rates.pipe.toFixed(0)}, Kaggle agent ${rates.python.toFixed(0)}`,
);
printRatio('Simple bots with memory against C', rates.builtIn / rates.c);
printRatio('A Python agent against the bare pipe', rates.python / rates.pipe);
const { few, many } = await medians(5, {
  few: () => timed(`${simple} 2000`).seconds,
  many: () => timed(`${simple} 8000`).seconds,
});
printRatio('Time for four times the matches', many / few);
