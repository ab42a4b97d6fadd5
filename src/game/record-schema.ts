import * as v from 'valibot';
import { defineEnding, ENDING_KINDS } from './ending.ts';
import { JankenError } from './errors.ts';
import { type MatchRecord, MODES, RECORD_VERSION } from './record.ts';
import { OUTCOMES } from './referee.ts';
import { type Rules, rulesToJson } from './rules.ts';
import { rulesFromJson } from './rules-json.ts';
import { printable, quote } from './text.ts';

const seatOrNull = v.nullable(v.pipe(v.number(), v.integer(), v.minValue(1)));
const perSeat = v.array(v.nullable(v.string()));

const recordSchema = v.object({
  version: v.literal(RECORD_VERSION),
  id: v.pipe(v.string(), v.regex(/^[!-~]{1,64}$/)),
  startedAt: v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d[T ][\d:.]+(Z|[+-][\d:]+)?$/)),
  mode: v.optional(v.picklist(MODES)),
  seed: v.optional(v.string()),
  rules: v.unknown(),
  ending: v.object({
    kind: v.picklist(ENDING_KINDS),
    count: v.number(),
    ties: v.nullish(v.picklist(['keep', 'reset']), 'keep'),
    maxRounds: v.nullish(v.number(), 0),
  }),
  players: v.pipe(v.array(v.object({ name: v.string(), bot: v.nullable(v.string()) })), v.length(2)),
  seat: v.optional(seatOrNull, null),
  rounds: v.array(
    v.object({
      hands: perSeat,
      seals: v.optional(perSeat),
      salts: v.optional(perSeat),
      winner: v.optional(seatOrNull),
    }),
  ),
  outcome: v.picklist(OUTCOMES),
  winner: seatOrNull,
});

/** A record of the right shape, with its rules ready for the referee. Whether it holds is `verify`'s question. */
export interface ParsedRecord {
  readonly record: MatchRecord;
  readonly rules: Rules;
}

export function parseRecord(value: unknown): ParsedRecord {
  const version = (value as { version?: unknown } | null)?.version;
  if (typeof version === 'number' && version > RECORD_VERSION) {
    throw new JankenError(`it is a version ${version} record, from a newer janken; upgrade to read it`);
  }
  const parsed = v.safeParse(recordSchema, value, { abortEarly: true });
  if (!parsed.success) throw new JankenError(describeIssue(parsed.issues[0]));
  const { output } = parsed;
  if ((output.seat ?? 0) > output.players.length) throw new JankenError(`it has no seat ${output.seat}`);
  const rules = rulesFromJson(output.rules);
  const mode = output.mode ?? (output.players.some((player) => player.bot === null) ? 'play' : 'watch');
  return { rules, record: { ...output, mode, rules: rulesToJson(rules), ending: defineEnding(output.ending) } };
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const keys = issue.path?.map((step) => step.key) ?? [];
  if (keys.length === 0) return 'it is not a record';
  const inRound = keys[0] === 'rounds' && keys.length > 2;
  const field = inRound ? `"${keys[2]}" of round ${Number(keys[1]) + 1}` : `"${printable(keys.join('.'))}"`;
  return issue.input === undefined ? `${field} is missing` : `${field} cannot be ${quote(unquoted(issue.received))}`;
}

function unquoted(received: string): string {
  return received.replace(/^"(.*)"$/s, '$1');
}
