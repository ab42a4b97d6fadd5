// Runs the bundled command from V8's code cache, since compiling it is the largest cost of starting.
// V8 ignores a cache that another version made, and compiles the bundle as usual.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

const filename = join(__dirname, 'command.js');
const cache = join(__dirname, 'command.cache');
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
new Script(readFileSync(filename, 'utf8'), { filename, cachedData }).runInThisContext()(require, __dirname);
