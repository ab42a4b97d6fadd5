import { printable } from '../../game/text.ts';
import { type Line, readLines } from '../../system/lines.ts';
import type { Stop } from '../stop.ts';
import { Keyboard } from './keyboard.ts';
import type { Screen } from './screen.ts';

const MAX_LINE_LENGTH = 1000;

export interface Prompter {
  /** Resolves to the next line, or to null at the end of input or on a request to stop. */
  ask(prompt: string, completions: readonly string[]): Promise<string | null>;
  /** Whether someone is at a keyboard, with no answer typed ahead. */
  readonly isWaitedOn: boolean;
  /** Leaves the terminal as it was found. */
  close(): void;
}

export function openPrompter(screen: Screen, stop: Stop): Prompter {
  return screen.look.live && process.stdin.isTTY ? new Keyboard(screen, stop) : new LinePrompter(screen, stop);
}

/** Reads whole lines, from a pipe, a file or a terminal that edits them itself. */
class LinePrompter implements Prompter {
  readonly isWaitedOn = false;
  private readonly screen: Screen;
  private readonly stop: Stop;
  private batches: AsyncGenerator<Line[]> | undefined;
  private queued: Line[] = [];

  constructor(screen: Screen, stop: Stop) {
    this.screen = screen;
    this.stop = stop;
  }

  async ask(prompt: string): Promise<string | null> {
    const { screen, stop } = this;
    screen.write(prompt);
    await screen.flush();
    const answer = stop.requested ? null : await this.nextLine();
    // A terminal has echoed the line; anywhere else the transcript would lack it.
    if (answer === null || !(process.stdin.isTTY && screen.stream.isTTY)) screen.verbatim(printable(answer ?? ''));
    return answer;
  }

  private async nextLine(): Promise<string | null> {
    this.batches ??= readLines(process.stdin, MAX_LINE_LENGTH);
    while (this.queued.length === 0) {
      // Input that cannot be read has ended, as far as a game is concerned.
      const batch = await this.stop.until(this.batches.next().catch(() => undefined));
      if (!batch || batch.done) return null;
      this.queued = batch.value.reverse();
    }
    return this.queued.pop()?.text ?? `(a line of over ${MAX_LINE_LENGTH} characters)`;
  }

  close(): void {}
}
