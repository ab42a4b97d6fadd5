import { setTimeout as sleep } from 'node:timers/promises';
import { rulesToJson } from '../../rules/rules.ts';
import { ProcessGroup, type Program } from '../../system/process-group.ts';
import { quote } from '../../text/quoting.ts';
import { fold } from '../../text/words.ts';
import { type BotForfeit, type BotSetup, plainPoints, type Strategy } from '../bot.ts';

const BOT_PROTOCOL = 1;
const START_GRACE_MS = 5000;
const MOST_BYTES_AHEAD = 64 * 1024;
const FLOOD_WATCH_MS = 30;
const NEWLINE = 0x0a;

export interface OutsideOptions {
  readonly moveMs: number;
  /** Whether a bot's standard error is passed on. Its last lines are kept either way. */
  readonly echo: boolean;
  /** Where the built adapters and workers are. */
  readonly folder: string;
}

function setupLine({ hands, beats, points, counts, rounds }: BotSetup, seed: number): string {
  const rules = { name: '', hands, labels: hands, points: points ?? plainPoints(beats), verbs: [] };
  const { name: _, ...results } = rulesToJson(rules);
  return `${JSON.stringify({ protocol: BOT_PROTOCOL, ...results, counts, rounds, seed })}\n`;
}

/** One match's process, speaking the bot protocol. */
export class OutsideStrategy implements Strategy {
  /** Whether it had to be killed after its input ended. */
  hasLingered = false;
  private readonly child: ProcessGroup;
  private readonly names: readonly string[];
  private readonly handByKey: Map<string, number>;
  private readonly moveMs: number;
  private unread: Buffer = Buffer.alloc(0);
  private owed = '';
  private next: number | undefined;
  private handsRead = 0;
  private ending: string | undefined;
  private hasFlooded = false;
  private hasBeenWatched = false;
  private wake: ((isLate: boolean) => void) | undefined;

  constructor(program: (seed: number) => Program, setup: BotSetup, options: OutsideOptions) {
    const { hands, random } = setup;
    const seed = random.below(2 ** 32);
    this.names = hands;
    this.handByKey = new Map(hands.map((name, hand) => [fold(name), hand]));
    this.moveMs = options.moveMs;
    this.child = new ProcessGroup(program(seed), options.echo);
    this.child.process.stdout.on('data', (chunk: Buffer) => this.receive(chunk));
    void this.child.ended.then((how) => {
      this.ending = how;
      this.wake?.(false);
    });
    this.child.process.stdin.write(setupLine(setup, seed));
  }

  /** What it has written that has not been taken as a hand. */
  get unreadText(): string {
    return this.unread.toString();
  }

  async ready(): Promise<BotForfeit | undefined> {
    if (this.next !== undefined) return undefined;
    // Held until now, because after the last round a bot reads the end of input instead.
    if (this.owed) this.child.send(this.owed);
    this.owed = '';
    const limitMs = this.moveMs + (this.handsRead === 0 ? START_GRACE_MS : 0);
    const isLate = !this.hasAnswered && (await this.waitForLine(limitMs));
    if (!this.hasBeenWatched && this.unread.indexOf(NEWLINE) < this.unread.length - 1 && !isLate) {
      // It writes ahead. A moment's wait shows a flood, even one that the match would outrun.
      this.hasBeenWatched = true;
      await sleep(FLOOD_WATCH_MS);
    }
    if (this.hasFlooded) return this.forfeit('flood', 'wrote more than 64 kB ahead');
    if (isLate) return this.forfeit('timeout', this.lateness(limitMs));
    if (this.unread.length === 0) return this.forfeit('crash', `${this.ending}`);
    const end = this.unread.indexOf(NEWLINE);
    const line = this.unread.toString('utf8', 0, end < 0 ? undefined : end);
    this.unread = this.unread.subarray(end < 0 ? this.unread.length : end + 1);
    this.next = this.handByKey.get(line) ?? this.handByKey.get(fold(line));
    if (this.next === undefined)
      return this.forfeit(
        'non-hand',
        `played ${quote(line.trim())}, which is not a hand's full name`,
      );
    this.handsRead++;
    return undefined;
  }

  choose(): number {
    const hand = this.next;
    if (hand === undefined) throw new RangeError('an outside bot must be ready before it chooses');
    this.next = undefined;
    return hand;
  }

  observe(_: number, theirs: number): void {
    this.owed += `${this.names[theirs]}\n`;
  }

  async close(): Promise<void> {
    this.hasLingered = !(await this.child.close());
  }

  private get hasAnswered(): boolean {
    return this.hasFlooded || this.ending !== undefined || this.unread.includes(NEWLINE);
  }

  private receive(chunk: Buffer): void {
    if (this.hasFlooded) return;
    this.unread = this.unread.length === 0 ? chunk : Buffer.concat([this.unread, chunk]);
    this.hasFlooded = this.unread.length > MOST_BYTES_AHEAD;
    if (this.hasFlooded) this.child.kill();
    if (this.hasAnswered) this.wake?.(false);
  }

  /** Resolves to whether time ran out. */
  private waitForLine(milliseconds: number): Promise<boolean> {
    return new Promise((resolve) => {
      // An answer that waits in the pipe while we were busy is read before the verdict.
      const timer = setTimeout(() => setImmediate(wake, true), milliseconds);
      const wake = (isLate: boolean): void => {
        clearTimeout(timer);
        resolve(isLate);
      };
      this.wake = wake;
    });
  }

  private lateness(limitMs: number): string {
    const hint = this.unread.length > 0 ? 'its line has no newline' : 'is its output flushed?';
    return `gave no hand within ${limitMs / 1000} s (${hint})`;
  }

  private forfeit(kind: BotForfeit['kind'], what: string): BotForfeit {
    this.child.kill();
    return { kind, cause: `${what} in round ${this.handsRead + 1}`, log: this.child.lastLogLines };
  }
}
