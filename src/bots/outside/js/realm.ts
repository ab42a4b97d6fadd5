// A self-contained JavaScript bot needs no process of its own to start fresh: a new realm has its
// own globals and built-ins, and no object of ours or of the opponent's ever enters it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { constants, createContext, runInNewContext, Script } from 'node:vm';
import { seededState } from '../../../common/random.ts';
import type { Bot } from '../../bot.ts';
import { drawSeed } from '../strategy.ts';
import type { BotModule } from './modules.ts';
import type { Guest, RealmSetup } from './realm-guest.ts';

const NAMES_HERE = 'Object.getOwnPropertyNames(globalThis)';
/** These are in a realm, but would run code later, or from text. */
const WITHHELD = ['Promise', 'eval', 'Function', 'WebAssembly', 'FinalizationRegistry'];

function missingGlobals(): string[] {
  const inRealm: string[] = runInNewContext(NAMES_HERE);
  const nodeOnly = Object.getOwnPropertyNames(globalThis).filter((name) => !inRealm.includes(name));
  return [...nodeOnly, '__dirname', '__filename', ...WITHHELD];
}

function scriptOf(modules: readonly BotModule[]): Script {
  const entries = modules.map(
    ({ code, imports }) =>
      `[function (exports, require, module) {${code}\n}, ${JSON.stringify(imports)}]`,
  );
  return new Script(`[${entries.join()}]`);
}

/** Makes bots that start each match in a new realm. Such a bot throws wherever it cannot go on. */
export function realmBots(folder: string): (modules: readonly BotModule[]) => Bot {
  const source = readFileSync(join(folder, 'realm-guest.js'), 'utf8');
  const guestScript = new Script(`(() => {'use strict';${source};return guest.enter})()`);
  const missing = missingGlobals();
  return (modules) => {
    const botScript = scriptOf(modules);
    return ({ random, ...game }) => {
      // Without this constant, each use of a global such as Math would call out to Node.
      const realm = createContext(constants.DONT_CONTEXTIFY, {
        codeGeneration: { strings: false, wasm: false },
        microtaskMode: 'afterEvaluate',
      });
      const setup: RealmSetup = {
        ...game,
        missing,
        randomState: seededState(`${drawSeed(random)}`, 1),
      };
      const { begin, choose, observe }: Guest = guestScript.runInContext(realm)(
        JSON.stringify(setup),
      );
      begin(botScript.runInContext(realm));
      return {
        choose() {
          const hand = choose();
          if (typeof hand === 'number' && hand in game.hands) return hand;
          throw new RangeError('not a hand');
        },
        observe,
      };
    };
  };
}
