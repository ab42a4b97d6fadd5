import { createRequire } from 'node:module';
import { makeReady } from './freshness.js';

await makeReady();

// npm moved us to the checkout, but the user's file names are relative to where they stand.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
// npm keeps --no-color as a setting of its own.
if (process.env.npm_config_color === '') process.env.NO_COLOR = '1';
createRequire(import.meta.url)('../dist/janken.cjs');
