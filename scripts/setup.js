// Makes a checkout ready to test or pack. npm's own `prepare` step passes --prepare.
import { makeReady } from './freshness.js';
import { isInstalled } from './install.js';

// After "npm install --omit=dev", the checkers stay out, as was asked.
const isAfterInstall =
  process.argv.includes('--prepare') && ['ci', 'install'].includes(process.env.npm_command ?? '');
await makeReady({ tools: !isAfterInstall || isInstalled(true) });
