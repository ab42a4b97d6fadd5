import { JankenError } from '../../common/errors.ts';
import { MAX_HANDS } from '../../rules/rules.ts';

// Real settings nest 5 deep and take at most 3 items a pair of hands. The rest is room for fields
// that a later version may add.
const MAX_DEPTH = 32;
const MAX_ITEMS = 2 * MAX_HANDS ** 2;
const MAX_STRING_BYTES = 16 * 1024;

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] =
  Buffer.from('"\\,[]{}');

/** Where the string that opens at `start` closes, or the end of the body. */
function endOfString(body: Buffer, start: number): number {
  let at = start + 1;
  while (at < body.length && body[at] !== QUOTE) {
    if (at - start > MAX_STRING_BYTES) throw new JankenError('it holds too long a string');
    at += body[at] === BACKSLASH ? 2 : 1;
  }
  return at;
}

/** Parsing megabytes of junk would hold up every room, so one cheap pass weighs them first. */
function checkShape(body: Buffer): void {
  let depth = 0;
  let items = 0;
  for (let at = 0; at < body.length; at++) {
    const byte = body[at];
    if (byte === QUOTE) at = endOfString(body, at);
    else if (byte === COMMA) items++;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
    else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      items++;
      depth++;
    }
    if (depth > MAX_DEPTH) throw new JankenError('it is nested too deeply');
    if (items > MAX_ITEMS) throw new JankenError('it holds more items than any rules need');
  }
}

/** The body of a request for a new room. */
export function parseSettingsBody(body: Buffer): { protocol?: unknown; settings?: unknown } {
  checkShape(body);
  try {
    return Object(JSON.parse(body.toString()));
  } catch {
    throw new JankenError('it is not JSON');
  }
}
