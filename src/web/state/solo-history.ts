// Your matches against the computer, which all tabs share.

import * as v from 'valibot';
import type { MatchRecord } from '../../record/record.ts';
import { Slot, soundRecords } from './storage.ts';

const MATCHES_KEPT = 200;
/** Seats in rooms and matches by message need the same few megabytes. */
const CHARACTERS_KEPT = 600_000;

const entrySchema = v.object({
  /** Counted over all matches, so that it stays as old ones go. */
  number: v.number(),
  record: v.looseObject({ id: v.string(), rounds: v.array(v.unknown()) }),
  /** Whether the player has moved on from its result. */
  isSeen: v.optional(v.boolean()),
});

type Entry = v.InferOutput<typeof entrySchema>;

export interface PastMatch extends Omit<Entry, 'record'> {
  readonly record: MatchRecord;
}

const slot = new Slot(
  'localStorage',
  'janken-matches',
  v.object({ entries: v.array(v.unknown()) }),
);
/** Where earlier releases kept one tab's matches. */
const tabSlot = new Slot(
  'sessionStorage',
  'janken-sitting',
  v.object({ records: v.array(v.unknown()) }),
);

/** Checking a record takes hashing, so each is checked once. */
const checked = new Map<string, { rounds: number; record: MatchRecord | undefined }>();

function readEntries(): Entry[] {
  return (slot.read()?.entries ?? []).filter((entry) => v.is(entrySchema, entry));
}

function soundRecordOf({ record: stored }: Entry): MatchRecord | undefined {
  const rounds = stored.rounds.length;
  if (checked.get(stored.id)?.rounds !== rounds)
    checked.set(stored.id, { rounds, record: soundRecords([stored])[0] });
  return checked.get(stored.id)?.record;
}

/** The one that was played last comes last. */
export function readMatches(): PastMatch[] {
  return readEntries().flatMap((entry) => {
    const record = soundRecordOf(entry);
    return record ? [{ ...entry, record }] : [];
  });
}

export function keepMatch(record: MatchRecord, isSeen = false): void {
  const all = readEntries();
  const number =
    all.find((entry) => entry.record.id === record.id)?.number ??
    Math.max(0, ...all.map((entry) => entry.number)) + 1;
  const others = all.filter((entry) => entry.record.id !== record.id).slice(1 - MATCHES_KEPT);
  let room = CHARACTERS_KEPT;
  const firstKept =
    1 +
    others.findLastIndex((entry) => {
      room -= JSON.stringify(entry).length;
      return room < 0;
    });
  slot.write({ entries: [...others.slice(firstKept), { number, record, isSeen }] });
}

/** Moves what an earlier release stored in this tab to the history, and returns it. */
export function adoptTabMatches(): MatchRecord[] {
  const known = new Set(readEntries().map(({ record }) => record.id));
  const records = soundRecords(tabSlot.read()?.records ?? []).filter(({ id }) => !known.has(id));
  for (const record of records) keepMatch(record, true);
  if (records.length > 0 && slot.isSaved) tabSlot.write(undefined);
  return records;
}
