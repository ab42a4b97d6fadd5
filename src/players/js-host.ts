// Runs a JavaScript bot in a process of its own, where a loop that never ends can be stopped.
import { writeSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Bot } from '../bots/bot.ts';
import { speakProtocol } from './speak.ts';

// Standard output belongs to the protocol.
Object.defineProperty(process, 'stdout', { get: () => process.stderr });

async function load(): Promise<Bot> {
  const { default: bot } = await import(pathToFileURL(process.argv[2] ?? '').href);
  if (typeof bot !== 'function') throw new Error('The module has no default export that is a function.');
  return (setup) => {
    // So that a seed replays a bot that uses Math.random too.
    Math.random = setup.random;
    const strategy = bot(setup);
    return { choose: () => strategy.choose(), observe: (mine, theirs) => strategy.observe(mine, theirs) };
  };
}

try {
  await speakProtocol(load, (line) => writeSync(1, `${line}\n`));
} catch (error) {
  const where =
    error instanceof Error
      ? error.stack?.split('\n').find((line) => line.includes('file:') && !line.includes('js-host'))
      : undefined;
  console.error([String(error), where].filter(Boolean).join('\n'));
  process.exitCode = 1;
}
process.stderr.write('', () => process.exit());
