import { sniffEncoding } from '../text/decode.ts';

export interface Line {
  /** From 1. */
  readonly number: number;
  /** Null for a line past the limit, whose text is dropped unread. */
  readonly text: string | null;
}

/** Splits a stream into lines, a batch to each chunk. It takes UTF-8 or UTF-16, and LF, CRLF or CR. */
export async function* readLines(
  source: AsyncIterable<Uint8Array>,
  limit: number,
): AsyncGenerator<Line[]> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let undecided: Uint8Array = new Uint8Array();
  let number = 1;
  let partial: string | null = '';
  let afterReturn = false;

  function split(text: string): Line[] {
    const lines: Line[] = [];
    const pieces = (afterReturn && text.startsWith('\n') ? text.slice(1) : text).split(/\r\n?|\n/);
    if (text !== '') afterReturn = text.endsWith('\r');
    for (const [index, piece] of pieces.entries()) {
      if (partial !== null) {
        partial = partial.length + piece.length > limit ? null : partial + piece;
        if (partial === null) lines.push({ number, text: null });
      }
      if (index === pieces.length - 1) break;
      if (partial !== null) lines.push({ number, text: partial });
      number++;
      partial = '';
    }
    return lines;
  }

  for await (const chunk of source) {
    let bytes = chunk;
    if (!decoder) {
      bytes = undecided = Buffer.concat([undecided, chunk]);
      // One byte cannot tell the encodings apart, but a lone Enter must not wait for more.
      if (bytes.length < 2 && bytes[0] !== 0x0a) continue;
      decoder = new TextDecoder(sniffEncoding(bytes));
    }
    yield split(decoder.decode(bytes, { stream: true }));
  }
  const rest = split(decoder ? decoder.decode() : new TextDecoder().decode(undecided));
  yield partial ? [...rest, { number, text: partial }] : rest;
}
