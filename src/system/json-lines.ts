import { constants } from 'node:buffer';
import { closeSync, fstatSync, mkdirSync, openSync, readSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { RECORD_VERSION } from '../record/record.ts';
import { errorCode } from './files.ts';
import { readLines } from './lines.ts';
import { parseLongJson } from './long-json.ts';

/** The longest text that Node can hold, and so the longest record that any release could write. */
export const MAX_RECORD_LENGTH = constants.MAX_STRING_LENGTH;
const TOO_LONG = `it is longer than the limit of ${Math.round(MAX_RECORD_LENGTH / 2 ** 20)} MB`;
const ENTRY_START = /(?=\{"version":)/;
const OPENS_DOCUMENT = /^(\{|\[.*)$/;
const CLOSES_DOCUMENT = /^([\]}]|\}\s*\])\s*$/;

export type JsonEntry =
  | { kind: 'value'; line: number; value: unknown }
  | { kind: 'title'; line: number }
  | { kind: 'damaged'; line: number; cause: string };

export function parseEntry(text: string, line: number): JsonEntry {
  try {
    return { kind: 'value', line, value: parseLongJson(text) };
  } catch {
    return { kind: 'damaged', line, cause: 'it is cut short or is not JSON' };
  }
}

/** A writer that was killed in mid-line may have had the next writer's whole line joined to it. */
export function splitTornLine(text: string): string[] {
  return text.split(ENTRY_START, 1000);
}

function* spread(entry: JsonEntry): Generator<JsonEntry> {
  if (entry.kind !== 'value' || !Array.isArray(entry.value)) yield entry;
  else for (const value of entry.value) yield { ...entry, value };
}

/**
 * The values of a JSON Lines stream, a batch to each chunk.
 * A `loose` stream was saved by a person: it may have a title, an array, or values spread over indented lines.
 */
export async function* readJsonValues(
  source: AsyncIterable<Uint8Array>,
  loose: boolean,
): AsyncGenerator<JsonEntry[]> {
  let started = false;
  let document = null as { line: number; text: string } | null;

  function* entriesOf(raw: string, line: number): Generator<JsonEntry> {
    const text = raw.trim();
    if (document) {
      const tooLong = document.text.length + text.length > MAX_RECORD_LENGTH;
      if (!tooLong) document.text += text;
      if (!tooLong && !CLOSES_DOCUMENT.test(raw)) return;
      yield* spread(
        tooLong
          ? { kind: 'damaged', line, cause: TOO_LONG }
          : parseEntry(document.text, document.line),
      );
      document = null;
    } else if (loose && (text === '```' || (!started && text !== '' && !/[{}"]|^\[$/.test(text)))) {
      yield { kind: 'title', line };
    } else if (text !== '') {
      started = true;
      const entry = parseEntry(text, line);
      if (entry.kind === 'value') yield* loose ? spread(entry) : [entry];
      else if (loose && OPENS_DOCUMENT.test(text)) document = { line, text };
      else yield* splitTornLine(text).map((piece) => parseEntry(piece, line));
    }
  }

  for await (const lines of readLines(source, MAX_RECORD_LENGTH)) {
    const entries: JsonEntry[] = [];
    for (const { text, number } of lines) {
      if (text === null) entries.push({ kind: 'damaged', line: number, cause: TOO_LONG });
      else for (const entry of entriesOf(text, number)) entries.push(entry);
    }
    yield entries;
    // A person's file may be an endless device, and no record follows on such a line.
    if (loose && lines.some(({ text }) => text === null)) return;
  }
  if (document) yield [...spread(parseEntry(document.text, document.line))];
}

const NEWLINE = 0x0a;

/** One write in append mode, which the system keeps whole among other writers. No lock is left to go stale. */
export function appendLine(path: string, entry: object): void {
  const file = openToAppend(path);
  try {
    // The version leads every line, which lets a reader find the start of one that was joined to a torn one.
    const line = JSON.stringify({ version: RECORD_VERSION, ...entry });
    const bytes = Buffer.from(`${endsMidLine(file) ? '\n' : ''}${line}\n`);
    if (writeSync(file, bytes) < bytes.length)
      throw Object.assign(new Error('short write'), { code: 'ENOSPC' });
  } finally {
    closeSync(file);
  }
}

function openToAppend(path: string): number {
  try {
    return openSync(path, 'a+', 0o600);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
    makeFolder(dirname(path));
    return openSync(path, 'a+', 0o600);
  }
}

/** Node's recursive mkdir loops for ever where a folder exists but refuses children with ENOENT, as /proc does. */
function makeFolder(folder: string, parentMade = false): void {
  try {
    mkdirSync(folder);
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return;
    if (errorCode(error) !== 'ENOENT' || parentMade || dirname(folder) === folder) throw error;
    makeFolder(dirname(folder));
    makeFolder(folder, true);
  }
}

export function endsMidLine(file: number): boolean {
  const { size } = fstatSync(file);
  const last = Buffer.alloc(1);
  return size > 0 && readSync(file, last, 0, 1, size - 1) === 1 && last[0] !== NEWLINE;
}
