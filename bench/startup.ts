// Time from starting the process to its first prompt, against a Node that does nothing.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { folderWithHistory } from './support/histories.ts';
import {
  JANKEN,
  medians,
  plainEnvironment,
  printMachine,
  printRatio,
  scratchFolder,
} from './support/measure.ts';

const RUNS = 101;
const PROMPT = 'Your hand?';

async function millisecondsTo(
  prompt: string | null,
  [program = '', ...args]: string[],
  home: string,
): Promise<number> {
  const env = plainEnvironment({ JANKEN_HOME: home, TERM: 'xterm', LANG: 'C.UTF-8' });
  const started = performance.now();
  const child = spawn(program, args, { env, stdio: ['pipe', 'pipe', 'inherit'] });
  let [output, elapsed] = ['', 0];
  child.stdout.on('data', (chunk) => {
    output += chunk;
    if (prompt === null || elapsed > 0 || !output.includes(prompt)) return;
    elapsed = performance.now() - started;
    child.stdin.end('q\n');
  });
  await once(child, 'close');
  if (prompt === null) return performance.now() - started;
  if (elapsed === 0) throw new Error(`no prompt came: ${output}`);
  return elapsed;
}

const [empty, long] = [scratchFolder(), await folderWithHistory(100_000)];
const node = process.execPath;
const piped = await medians(RUNS, {
  bare: () => millisecondsTo(null, [node, '-e', '0'], empty),
  empty: () => millisecondsTo(PROMPT, [node, JANKEN], empty),
  long: () => millisecondsTo(PROMPT, [node, JANKEN], long),
});
printMachine();
console.log(`node -e 0: ${piped.bare.toFixed(1)} ms (median of ${RUNS})`);
printRatio('First prompt, no history', piped.empty / piped.bare);
printRatio('First prompt, 100,000 matches', piped.long / piped.bare);

if (process.platform === 'linux') {
  // `script` lends a real terminal. It lingers after its child, so both sides are timed to a line
  // of output.
  const onTerminal = (command: string): string[] => ['script', '-qec', command, '/dev/null'];
  const terminal = await medians(RUNS, {
    bare: () => millisecondsTo('done', onTerminal(`'${node}' -e 0; echo done`), empty),
    long: () => millisecondsTo(PROMPT, onTerminal(`'${node}' '${JANKEN}'`), long),
  });
  printRatio('First prompt on a terminal, 100,000 matches', terminal.long / terminal.bare);
}
