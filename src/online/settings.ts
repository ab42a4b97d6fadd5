import * as v from 'valibot';
import { JankenError } from '../common/errors.ts';
import { checkEnding, describeIssue, endingSchema } from '../record/schema.ts';
import type { AnyEnding } from '../referee/ending.ts';
import { rulesFromJson, rulesToWordedJson, type WordedRulesJson } from '../rules/json.ts';
import type { Rules } from '../rules/rules.ts';
import { checkCount } from '../text/numbers.ts';

export const DEFAULT_TURN_TIME = 60;
export const MAX_TURN_TIME = 86_400;
/** In seconds, and as long as a server keeps an empty room. */
export const MAX_PATIENCE = 600;

/** What a room's host chose. It never changes. */
export interface RoomSettings {
  readonly rules: Rules;
  readonly ending: AnyEnding;
  readonly players: number;
  /** Seconds to seal, and again to show. */
  readonly turnTime: number;
}

type SettingsJson = Omit<RoomSettings, 'rules'> & { readonly rules: WordedRulesJson };

const settingsSchema = v.object({
  rules: v.unknown(),
  ending: endingSchema,
  players: v.optional(v.number(), 2),
  turnTime: v.optional(v.number(), DEFAULT_TURN_TIME),
});

export function settingsToJson({ rules, ending, players, turnTime }: RoomSettings): SettingsJson {
  return { rules: rulesToWordedJson(rules), ending, players, turnTime };
}

export function areSameSettings(one: RoomSettings, other: RoomSettings): boolean {
  return JSON.stringify(settingsToJson(one)) === JSON.stringify(settingsToJson(other));
}

export function settingsFromJson(value: unknown): RoomSettings {
  const parsed = v.safeParse(settingsSchema, value, { abortEarly: true });
  if (!parsed.success) throw new JankenError(describeIssue(parsed.issues[0]));
  const { rules, ending, players, turnTime } = parsed.output;
  return {
    players: checkCount(players, 'players'),
    ending: checkEnding(ending, players),
    turnTime: checkCount(turnTime, 'turnTime', { max: MAX_TURN_TIME }),
    rules: rulesFromJson(rules),
  };
}

/** The seconds for which a terminal keeps trying to mend a lost socket. */
export function patienceFor({ turnTime }: RoomSettings): number {
  return Math.min(MAX_PATIENCE, Math.max(10, turnTime));
}
