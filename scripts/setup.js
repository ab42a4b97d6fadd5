// Makes a checkout ready to test or pack. npm's own `prepare` step passes --installed.
import { buildIfStale, installIfStale, noteInstalled } from './freshness.js';

const afterInstall = process.argv.includes('--installed') && ['ci', 'install'].includes(process.env.npm_command ?? '');
if (afterInstall) noteInstalled();
else installIfStale({ tools: true });
await buildIfStale({ types: true });
