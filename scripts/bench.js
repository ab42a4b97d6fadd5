import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from './checkout.js';
import { makeReady } from './freshness.js';

const available = readdirSync(join(root, 'bench'))
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.slice(0, -'.ts'.length));
const [name = ''] = process.argv.splice(2, 1);
if (!available.includes(name)) {
  console.error(`Name a benchmark: npm run bench -- ${available.join('|')}`);
  process.exit(2);
}

await makeReady();
const { build } = await import('esbuild');
await build({
  absWorkingDir: root,
  entryPoints: [`bench/${name}.ts`, 'bench/support/*-process.ts'],
  outdir: '.cache',
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
});
await import(pathToFileURL(join(root, '.cache', `${name}.js`)).href);
