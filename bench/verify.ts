// The memory that `verify` takes for one long match, against merely parsing the file.

import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { folderWithHistory } from './support/histories.ts';
import { JANKEN, plainEnvironment, printMachine, printRatio } from './support/measure.ts';

const ROUNDS = 1_000_000;
const TELL_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

const history = join(await folderWithHistory(1, ROUNDS), 'history.jsonl');

function peakMegabytes(...args: string[]): number {
  const { status, stderr } = spawnSync(process.execPath, ['--import', TELL_PEAK, ...args], {
    env: plainEnvironment(),
  });
  if (status !== 0) throw new Error(String(stderr));
  return Number(stderr) / 1000;
}

const ours = peakMegabytes(JANKEN, 'verify', history);
const plain = peakMegabytes('-e', 'JSON.parse(fs.readFileSync(process.argv[1], "utf8"))', history);
printMachine();
console.log(`${ROUNDS} rounds, in a file of ${(statSync(history).size / 1e6).toFixed(0)} MB`);
printRatio(`Peak memory (${ours.toFixed(0)} MB against ${plain.toFixed(0)})`, ours / plain);
