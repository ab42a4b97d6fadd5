// Runs a JavaScript bot in a process of its own, where a loop that never ends can be stopped.
import { writeSync } from 'node:fs';
import { register } from 'node:module';
import { pathToFileURL } from 'node:url';
import type { BotSetup, Strategy } from '../../bot.ts';
import { speakProtocol } from '../stdio-protocol.ts';

const path = process.argv[2] ?? '';
if (/\.m?ts$/i.test(path)) register('./typescript-hooks.js', import.meta.url);

// Standard output belongs to the protocol.
Object.defineProperty(process, 'stdout', { get: () => process.stderr });

async function load(setup: BotSetup): Promise<Strategy> {
  // So that a seed replays a bot that uses Math.random too, even as it loads.
  Math.random = setup.random;
  const { default: bot } = await import(pathToFileURL(path).href);
  if (typeof bot !== 'function')
    throw new Error('The module has no default export that is a function.');
  const strategy = bot(setup);
  return {
    choose() {
      const hand = strategy.choose();
      if (typeof hand === 'number' && hand in setup.hands) return hand;
      throw new Error(
        `choose() must return a number from 0 to ${setup.hands.length - 1} at once, not ${String(hand)}.`,
      );
    },
    observe: (mine, theirs) => strategy.observe(mine, theirs),
  };
}

try {
  await speakProtocol(load, (line) => writeSync(1, `${line}\n`));
} catch (error) {
  const where =
    error instanceof Error
      ? error.stack
          ?.split('\n')
          .find(
            (line) => line.includes('file:') && !line.includes(new URL('.', import.meta.url).href),
          )
      : undefined;
  console.error([String(error), where].filter(Boolean).join('\n'));
  process.exitCode = 1;
}
process.stderr.write('', () => process.exit());
