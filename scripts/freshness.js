import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const INSTALL_STAMP = join(root, 'node_modules', '.janken-stamp');
const BUILD_STAMP = join(root, 'dist', '.stamp');
const TYPE_COMPILER = join(root, 'node_modules', 'typescript', 'bin', 'tsc');

/** @param {string} path */
function readStamp(path) {
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}

/** Contents decide, not dates, so that a checkout or a copy is never mistaken for a change. @param {string[]} paths */
function digest(paths) {
  const hash = createHash('sha256');
  for (const path of paths) hash.update(`${path}\0`).update(readFileSync(join(root, path)));
  return hash.digest('hex');
}

function buildInputs() {
  const sources = readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' })
    .map((path) => join('src', path))
    .filter((path) => !path.endsWith('.test.ts') && statSync(join(root, path), { throwIfNoEntry: false })?.isFile());
  return ['package.json', 'package-lock.json', 'scripts/bundle.js', ...sources.sort()];
}

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(`janken: ${message}`);
  process.exit(1);
}

/** Runs a set-up step with its output on standard error and the caller's input left unread. @param {string[]} words */
function succeeds([program = '', ...args], shell = false) {
  return spawnSync(program, args, { cwd: root, stdio: ['ignore', 2, 2], shell }).status === 0;
}

export function noteInstalled() {
  writeFileSync(INSTALL_STAMP, digest(['package-lock.json']));
}

/** Playing needs a few small packages; the checkers, ten times their size, wait until `tools` asks for them. */
export function installIfStale({ tools = false } = {}) {
  const current = readStamp(INSTALL_STAMP) === digest(['package-lock.json']);
  const hasTools = existsSync(TYPE_COMPILER);
  if (current && (hasTools || !tools)) return;
  console.error('janken: installing packages...');
  const scope = tools || hasTools ? '--include=dev' : '--omit=dev';
  const args = ['ci', scope, '--ignore-scripts', '--no-audit', '--no-fund', '--prefer-offline', '--loglevel=error'];
  if (!succeeds(['npm', ...args], process.platform === 'win32')) {
    fail('the packages could not be installed (npm says why above). Check the network, then run this again.');
  }
  noteInstalled();
}

export async function buildIfStale({ types = false } = {}) {
  const wanted = digest(buildInputs());
  if (readStamp(BUILD_STAMP) !== wanted || !existsSync(join(root, 'dist', 'janken.cjs'))) {
    console.error('janken: building...');
    const { bundle } = await import('./bundle.js');
    await bundle(root).catch((error) => fail(`the build failed: ${error.message}`));
    writeFileSync(BUILD_STAMP, wanted);
  }
  if (!types || !existsSync(TYPE_COMPILER) || existsSync(join(root, 'dist', 'types'))) return;
  if (!succeeds([process.execPath, TYPE_COMPILER, '-p', 'tsconfig.types.json'])) fail('the types could not be built.');
}
