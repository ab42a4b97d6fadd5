// Runs the command as far as its first prompt, then saves the code that V8 compiled on the way.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { root } from './freshness.js';

const dist = join(root, 'dist');
const filename = join(dist, 'command.js');
const script = new Script(readFileSync(filename, 'utf8'), { filename });
process.on('exit', () => writeFileSync(join(dist, 'command.cache'), script.createCachedData()));
script.runInThisContext()(createRequire(filename), dist);
