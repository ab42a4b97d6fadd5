// A server with 5,000 live rooms: its memory, and its CPU a round against a bare relay. Needs
// 11,000 open files.
import type { ChildProcess } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Answer, ask, launch } from './support/children.ts';
import { mb, printMachine, printRatio } from './support/measure.ts';

const [ROOMS, ROUNDS] = [5000, 15];

async function contestant(
  kind: string,
): Promise<{ server: ChildProcess; load: ChildProcess; idle: Answer }> {
  const [server, { port }] = await launch(kind);
  const idle = await ask(server, 'read');
  const [load] = await launch('load', kind, `http://127.0.0.1:${port}/`, String(ROOMS));
  return { server, load, idle };
}

/**
 * The server's CPU time a round. It is a total, not a median, so that garbage collection is
 * counted.
 */
async function microsecondsARound(how: 'at once' | 'in turn'): Promise<[number, number]> {
  const cpu = async (): Promise<[number, number]> => [
    (await ask(janken.server, 'read')).cpu,
    (await ask(relay.server, 'read')).cpu,
  ];
  const before = await cpu();
  for (let round = 0; round < ROUNDS; round++)
    for (const { load } of [janken, relay]) await ask(load, how);
  const after = await cpu();
  return [(after[0] - before[0]) / ROOMS / ROUNDS, (after[1] - before[1]) / ROOMS / ROUNDS];
}

setTimeout(() => process.exit(1), 300_000);
const janken = await contestant('rooms');
const relay = await contestant('relay');
const cpu = {
  'at once': await microsecondsARound('at once'),
  'in turn': await microsecondsARound('in turn'),
};
const { idle } = janken;
const full = await ask(janken.server, 'read');
const { results } = await ask(janken.load, 'leave');
await sleep(20_000);
const after = await ask(janken.server, 'read');
const collected = await ask(janken.server, 'collect');

printMachine();
console.log(
  `${ROOMS} rooms, ${2 * ROUNDS} rounds each; rounds lost: ${2 * ROOMS * ROUNDS - results / 2}`,
);
console.log(`Peak resident memory: ${mb(full.peak)}`);
console.log(
  `Heap: ${mb(idle.heapUsed)} idle, ${mb(full.heapUsed)} full, ${mb(collected.heapUsed)} live after closing`,
);
console.log(`Resident: ${mb(idle.rss)} idle, ${mb(full.rss)} full, ${mb(after.rss)} after closing`);
for (const [how, [ours, bare]] of Object.entries(cpu)) {
  printRatio(
    `CPU a round, sealing ${how} (${ours.toFixed(0)} µs against ${bare.toFixed(0)})`,
    ours / bare,
  );
}
process.exit();
