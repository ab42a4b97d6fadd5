import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { expect } from 'vitest';
import { jsonLines, scratch } from './janken.ts';
import { openRoom, rawClient, serve } from './online.ts';

/** A server that a test can end with any signal, and start again with the same port and data. */
export async function restartable(args = []) {
  const home = scratch();
  const first = await serve(args, { home });
  const { port } = new URL(first.url);
  const server = {
    home,
    url: first.url,
    folder: `${home}/rooms-${port}`,
    process: first,
    stop: (signal = 'SIGKILL') => server.process.child.kill(signal) && server.process.ended,
    async start() {
      server.process = await serve(['--port', port, ...args], { home });
    },
    /** Puts a file where its folder was, and returns how to undo that. */
    block() {
      renameSync(server.folder, `${server.folder}-away`);
      writeFileSync(server.folder, '');
      return () => rmSync(server.folder);
    },
    restart: (signal) => server.stop(signal).then(server.start),
  };
  return server;
}

export const healthOf = async ({ url }) => (await fetch(`${url}health`)).json();

/** Two raw clients in a match, of whom Ann has sealed rock. */
export async function halfSealed(url, settings) {
  const link = await openRoom(url, settings);
  const ann = await rawClient(link);
  await ann.next('synced');
  const bo = await rawClient(link);
  await Promise.all([ann, bo].map((client) => client.next('match')));
  const [rock, paper] = [ann.prepare('rock'), bo.prepare('paper')];
  ann.send(rock.seal);
  await bo.next('sealed');
  return { link, path: new URL(link).pathname.slice(1), ann, bo, rock, paper };
}

export const comeBack = (link, { token }, options = {}) =>
  rawClient(link, { token, match: 1, seen: 1 }, options);

/** Both join anew, and Bo's paper must beat the rock that Ann sealed before. */
export async function finishRound(link, { ann, bo, rock, paper }) {
  const [annAgain, boAgain] = [await comeBack(link, ann), await comeBack(link, bo)];
  expect((await boAgain.next('synced')).sealed).toEqual([1]);
  boAgain.send(paper.seal);
  await Promise.all([annAgain, boAgain].map((client) => client.next('seals')));
  annAgain.send(rock.show);
  boAgain.send(paper.show);
  expect(await annAgain.next('result')).toMatchObject({ round: 1, winner: 2 });
  return [annAgain, boAgain];
}

/** The one record that all these ended commands printed under --json. */
export async function agreedRecord(...players) {
  const records = [];
  for (const { status, stdout, stderr } of await Promise.all(players.map(({ ended }) => ended))) {
    expect(status, stderr).toBe(0);
    records.push(jsonLines(stdout)[0]);
  }
  expect(new Set(records.map(({ fingerprint }) => fingerprint)).size).toBe(1);
  return records[0];
}
