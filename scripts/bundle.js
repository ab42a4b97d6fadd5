import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

/** Builds the command and the library into dist/. @param {string} root */
export async function bundle(root) {
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  /** @type {import('esbuild').BuildOptions} */
  const common = { absWorkingDir: root, bundle: true, platform: 'node', target: 'node20.19', logLevel: 'silent' };
  await Promise.all([
    // CommonJS starts soonest: it skips Node's module loader, and large packages load on first use.
    build({
      ...common,
      entryPoints: ['src/cli/main.ts'],
      outfile: 'dist/command.js',
      format: 'cjs',
      external: ['yaml', 'valibot', 'ws'],
      supported: { 'dynamic-import': false },
      minifyWhitespace: true,
      minifySyntax: true,
      define: { JANKEN_VERSION: JSON.stringify(version) },
      banner: { js: '(function (require, __dirname) {' },
      footer: { js: '})' },
    }),
    build({
      ...common,
      entryPoints: ['src/cli/launcher.ts'],
      outfile: 'dist/janken.cjs',
      format: 'cjs',
      banner: { js: '#!/usr/bin/env node' },
    }),
    build({ ...common, entryPoints: ['src/index.ts'], outfile: 'dist/index.js', format: 'esm', packages: 'external' }),
  ]);
  chmodSync(join(root, 'dist', 'janken.cjs'), 0o755);
  spawnSync(process.execPath, [join(root, 'scripts', 'warm-cache.js')], { stdio: 'ignore' });
}
