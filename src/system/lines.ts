import { sniffEncoding } from '../text/decode.ts';

export interface Line {
  /** From 1. */
  readonly number: number;
  /** Null for a line past the limit, whose text is dropped unread. */
  readonly text: string | null;
}

/** Gathers lines from text that comes in pieces. */
class LineSplitter {
  private number = 1;
  private partial: string | null = '';
  private afterReturn = false;

  constructor(private readonly limit: number) {}

  /** The lines that this text ends, and any that it takes past the limit. */
  add(text: string): Line[] {
    const lines: Line[] = [];
    const rest = this.afterReturn && text.startsWith('\n') ? text.slice(1) : text;
    if (text !== '') this.afterReturn = text.endsWith('\r');
    for (const [index, piece] of rest.split(/\r\n?|\n/).entries()) {
      if (index > 0) lines.push(...this.endLine());
      if (this.partial === null) continue;
      this.partial = this.partial.length + piece.length > this.limit ? null : this.partial + piece;
      if (this.partial === null) lines.push({ number: this.number, text: null });
    }
    return lines;
  }

  endLine(): Line[] {
    const line = { number: this.number++, text: this.partial };
    this.partial = '';
    return line.text === null ? [] : [line];
  }
}

/** Splits a stream into lines, a batch to a chunk. It takes UTF-8 or UTF-16, and LF, CRLF or CR. */
export async function* readLines(
  source: AsyncIterable<Uint8Array>,
  limit: number,
): AsyncGenerator<Line[]> {
  const splitter = new LineSplitter(limit);
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let undecided: Uint8Array = new Uint8Array();
  for await (const chunk of source) {
    let bytes = chunk;
    if (!decoder) {
      bytes = undecided = Buffer.concat([undecided, chunk]);
      // One byte cannot tell the encodings apart, but a lone Enter must not wait for more.
      if (bytes.length < 2 && bytes[0] !== 0x0a) continue;
      decoder = new TextDecoder(sniffEncoding(bytes));
    }
    yield splitter.add(decoder.decode(bytes, { stream: true }));
  }
  const rest = splitter.add(decoder ? decoder.decode() : new TextDecoder().decode(undecided));
  yield [...rest, ...splitter.endLine().filter(({ text }) => text !== '')];
}
