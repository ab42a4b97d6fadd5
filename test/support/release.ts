import { execFile, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect } from 'vitest';
import { JANKEN, janken, jsonLines, ROOT, start, userEnvironment } from './janken.ts';
import { describeWith } from './programs.ts';

const COMMIT = '65bd762548e39fd607e5d432969fdc2594e8638e';
const SHORT = COMMIT.slice(0, 7);
const BUILD_TIMEOUT = 300_000;

export const RELEASE = join(ROOT, '.cache', `release-${SHORT}`);

// Each side serves as the options of `start`, `janken` and `host`.
export const released = { name: 'the release', program: join(RELEASE, 'dist', 'janken.cjs') };
export const ours = { name: 'this version', program: JANKEN };
export const BOTH_WAYS = [
  { one: released, other: ours },
  { one: ours, other: released },
];

/**
 * Builds aside and then renames, so that the folder is whole or absent, whatever is killed or runs
 * at once.
 */
async function build() {
  if (existsSync(RELEASE)) return;
  mkdirSync(join(ROOT, '.cache'), { recursive: true });
  const draft = mkdtempSync(`${RELEASE}-draft-`);
  const run = (cwd, program, ...args) =>
    promisify(execFile)(program, args, { cwd, env: userEnvironment() });
  try {
    await run(ROOT, 'git', 'archive', '--output', join(draft, 'source.tar'), COMMIT);
    await run(draft, 'tar', '-xf', 'source.tar');
    await run(draft, process.execPath, 'scripts/start.js', '--version');
    // The build may outlive this Node, and a code cache from another one can crash it.
    rmSync(join(draft, 'dist', 'command.cache'), { force: true });
    renameSync(draft, RELEASE);
  } catch (error) {
    const builtMeanwhile = existsSync(RELEASE);
    if (!builtMeanwhile) throw error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/** Tests against the release as built from git. A tarball or a shallow clone does not have it. */
export function describeRelease(title, body) {
  const isInHistory =
    spawnSync('git', ['cat-file', '-e', `${COMMIT}^{commit}`], { cwd: ROOT }).status === 0;
  const suite = () => {
    beforeAll(build, BUILD_TIMEOUT);
    body();
  };
  describeWith(`release ${SHORT}`, title, suite, isInHistory);
}

/** The standard output of a run that must succeed and print something. */
export async function outputOf(ended) {
  const { status, stdout, stderr } = await ended;
  expect(status, stdout + stderr).toBe(0);
  expect(stdout, stderr).not.toBe('');
  return stdout;
}

export const jsonFrom = async (side, args, options = {}) =>
  jsonLines(await outputOf(janken([...args, '--json'], { ...side, ...options })));

/**
 * Ours must print all that the release prints, and may add fields. Returns what the release
 * printed.
 */
export async function expectSameJson(args, options = {}) {
  const [then, now] = await Promise.all(
    [released, ours].map((side) => jsonFrom(side, args, options)),
  );
  expect(now).toMatchObject(then);
  return then;
}

/** Starts that side's server, and returns its address. */
export async function serverOf(side) {
  const [url] = await start(['serve', '--bind', '127.0.0.1', '--port', '0'], side).sees(
    /http:\/\/\S+\//,
  );
  return url;
}
