import { MAX_HANDS, type RulesJson } from '../rules/rules.ts';

/** Above this many hands, `beats` would dwarf the rest of a line: 45 kB for 101 hands. */
const MOST_HANDS_UNPACKED = 15;

/** Each line of the history stays whole by itself, so that damage to one never costs another. */
interface PackedRules {
  name: string;
  hands: string[];
  /** Base64 of a bit for each pair (0,1), (0,2) ..., high bit first: set where the first wins. */
  pairs: string;
}

function forEachPair(
  hands: readonly string[],
  visit: (first: string, second: string, bit: number) => void,
): void {
  let bit = 0;
  for (const [index, first] of hands.entries())
    for (const second of hands.slice(index + 1)) visit(first, second, bit++);
}

function byteLength(hands: readonly string[]): number {
  return Math.ceil((hands.length * (hands.length - 1)) / 16);
}

export function packRules(rules: RulesJson): RulesJson | PackedRules {
  const { name, hands } = rules;
  if (hands.length <= MOST_HANDS_UNPACKED) return rules;
  const beaten = new Map(
    Object.entries(rules.beats).map(([hand, losers]) => [hand, new Set(losers)]),
  );
  const bits = Buffer.alloc(byteLength(hands));
  forEachPair(hands, (first, second, bit) => {
    if (beaten.get(first)?.has(second))
      bits[bit >> 3] = bits.readUInt8(bit >> 3) | (0x80 >> (bit & 7));
  });
  return { name, hands, pairs: bits.toString('base64') };
}

let latest: { key: string; rules: RulesJson } | undefined;

/** Undoes `packRules`. Anything else comes back as it is, for the record's own check to judge. */
export function unpackRules(value: unknown): unknown {
  const { name, hands, pairs, ...others } = (value ?? {}) as Partial<PackedRules>;
  if (typeof name !== 'string' || typeof pairs !== 'string' || !Array.isArray(hands)) return value;
  if (hands.length > MAX_HANDS || hands.some((hand) => typeof hand !== 'string')) return value;
  const key = JSON.stringify([name, hands, pairs]);
  if (latest?.key === key) return { ...latest.rules, ...others };
  const bits = Buffer.from(pairs, 'base64');
  if (bits.length !== byteLength(hands)) return value;

  const beaten = new Map(hands.map((hand): [string, string[]] => [hand, []]));
  forEachPair(hands, (first, second, bit) => {
    if (bits.readUInt8(bit >> 3) & (0x80 >> (bit & 7))) beaten.get(first)?.push(second);
    else beaten.get(second)?.push(first);
  });
  latest = { key, rules: { name, hands, beats: Object.fromEntries(beaten) } };
  return { ...latest.rules, ...others };
}
