// Runs inside a realm, before the bot does. Only text comes in, and only numbers go out.
import { randomFromWords, xoshiro128 } from '../../../common/generator.ts';
import type { BotSetup, Strategy } from '../../bot.ts';

type Exports = Record<string, unknown>;
type ModuleBody = (exports: Exports, require: (name: string) => Exports, module: object) => void;
export type RealmModules = readonly (readonly [ModuleBody, Record<string, number>])[];

export interface RealmSetup extends Omit<BotSetup, 'random'> {
  readonly randomState: [number, number, number, number];
  /** Globals that would not work here as they do in Node. */
  readonly missing: readonly string[];
}

export interface Guest {
  begin(modules: RealmModules): void;
  choose(): unknown;
  observe(mine: number, theirs: number): void;
}

function loadFirst(modules: RealmModules): Exports {
  const loaded: { exports: Exports }[] = [];
  function load(place = -1): Exports {
    const [body, imports] = modules[place] ?? [];
    if (!body) throw new RangeError('no such module');
    if (!loaded[place]) {
      const module = { exports: {} };
      loaded[place] = module;
      body(module.exports, (name) => load(imports?.[name]), module);
    }
    return loaded[place].exports;
  }
  return load(0);
}

export function enter(json: string): Guest {
  const { randomState, missing, ...game }: RealmSetup = JSON.parse(json);
  const random = randomFromWords(xoshiro128(randomState));
  let needsNode = false;
  let strategy: Strategy;
  // Noted as well as thrown, since a bot may catch it and go on to play differently.
  const refuse = (): never => {
    needsNode = true;
    throw new ReferenceError('not in a realm');
  };
  for (const name of missing) Object.defineProperty(globalThis, name, { get: refuse, set: refuse });
  // Every function leads to a constructor that would run code from text.
  for (const example of [() => {}, function* () {}])
    Object.defineProperty(Object.getPrototypeOf(example), 'constructor', { get: refuse });
  // To write a stack trace, Node would run code of its own in the bot's reach.
  Object.defineProperty(Error, 'stackTraceLimit', {
    value: undefined,
    writable: false,
    configurable: false,
  });
  Math.random = random;
  return {
    begin(modules) {
      const exports = loadFirst(modules);
      const bot = (exports.__esModule ? exports.default : exports) as (setup: BotSetup) => Strategy;
      strategy = bot({ ...game, random });
    },
    choose() {
      const hand = strategy.choose();
      return needsNode ? undefined : hand;
    },
    observe: (mine, theirs) => void strategy.observe(mine, theirs),
  };
}
