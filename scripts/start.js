import { createRequire } from 'node:module';
import { buildIfStale, installIfStale } from './freshness.js';

installIfStale();
await buildIfStale();

// npm moved us to the checkout, but the user's file names are relative to where they stand.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
createRequire(import.meta.url)('../dist/janken.cjs');
