import { createReadStream, existsSync } from 'node:fs';
import * as v from 'valibot';
import { JankenError, RunError } from '../common/errors.ts';
import { sha256Hex, termsOf } from '../record/seal.ts';
import { cannotRead, describeCause, errorCode, readLimited } from '../system/files.ts';
import { appendLine, readJsonValues } from '../system/json-lines.ts';
import { printable } from '../text/quoting.ts';
import { addTotals, type PairingTotals } from './pairing-totals.ts';
import type { Plan, Task } from './plan.ts';

const HEADER_START = '{"version":1,"arena":';
const whole = v.pipe(v.number(), v.integer());
const headerSchema = v.object({ version: v.literal(1), arena: v.string(), seed: v.string() });
// The file calls a task's totals `cell`, and its first forfeits `mishaps`.
const entrySchema = v.object({
  pairing: whole,
  from: whole,
  cell: v.object({
    ...v.entriesFromList(['matches', 'rounds', 'sum', 'squares'], whole),
    forfeits: v.tuple([whole, whole]),
    mishaps: v.array(
      v.object({
        seat: v.picklist([1, 2]),
        match: whole,
        cause: v.pipe(v.string(), v.transform(printable)),
        log: v.array(v.pipe(v.string(), v.transform(printable))),
      }),
    ),
  }),
});

function signatureOf({ rules, ending, seed, matches, moveMs, entrants, field }: Plan): string {
  return sha256Hex(
    JSON.stringify([termsOf(rules, ending, 2), seed, matches, moveMs, entrants, field]),
  );
}

async function* valuesIn(path: string): AsyncGenerator<unknown> {
  if (!existsSync(path)) return;
  try {
    for await (const batch of readJsonValues(createReadStream(path), false)) {
      for (const entry of batch) if (entry.kind === 'value') yield entry.value;
    }
  } catch (error) {
    throw errorCode(error) ? cannotRead(path, error) : error;
  }
}

/** The file behind --resume: a header, then a line a finished task. A torn one is played again. */
export class Journal {
  /** For each pairing, the matches that are done with no gap, and the tasks done beyond them. */
  private readonly done = new Map<number, { upTo: number; beyond: Map<number, number> }>();

  private constructor(
    private readonly path: string,
    private readonly header: v.InferOutput<typeof headerSchema> | undefined,
  ) {}

  static async open(path: string): Promise<Journal> {
    const start = existsSync(path)
      ? Buffer.from(readLimited(path, HEADER_START.length - 1)).toString()
      : '';
    for await (const value of valuesIn(path)) {
      if (v.is(headerSchema, value)) return new Journal(path, value);
      break;
    }
    if (HEADER_START.startsWith(start)) return new Journal(path, undefined);
    throw new JankenError(
      `${printable(path)} is not a file that --resume wrote, and is left alone. Name a new file.`,
    );
  }

  get seed(): string | undefined {
    return this.header?.seed;
  }

  /** Adds what earlier runs finished to `totals`. */
  async resume(plan: Plan, totals: readonly PairingTotals[]): Promise<void> {
    if (!this.header) return this.append({ arena: signatureOf(plan), seed: plan.seed });
    if (this.header.arena !== signatureOf(plan)) {
      throw new JankenError(
        `${printable(this.path)} belongs to another tournament. Repeat its bots, rules, ` +
          `ending, matches, move time and seed, or name a new file.`,
      );
    }
    for await (const value of valuesIn(this.path)) {
      const { success, output } = v.safeParse(entrySchema, value);
      const total = success && !this.has(output) && totals[output.pairing];
      if (!total) continue;
      addTotals(total, { ...output.cell, firstForfeits: output.cell.mishaps });
      const done = this.done.get(output.pairing) ?? { upTo: 0, beyond: new Map() };
      this.done.set(output.pairing, done);
      done.beyond.set(output.from, output.cell.matches);
      for (let count = done.beyond.get(done.upTo); count; count = done.beyond.get(done.upTo)) {
        done.beyond.delete(done.upTo);
        done.upTo += count;
      }
    }
  }

  has({ pairing, from }: Pick<Task, 'pairing' | 'from'>): boolean {
    const done = this.done.get(pairing);
    return done !== undefined && (from < done.upTo || done.beyond.has(from));
  }

  note({ pairing, from }: Task, { firstForfeits, ...counts }: PairingTotals): void {
    this.append({ pairing, from, cell: { ...counts, mishaps: firstForfeits } });
  }

  private append(entry: object): void {
    try {
      appendLine(this.path, entry);
    } catch (error) {
      throw new RunError(
        `Cannot write ${printable(this.path)}: ${describeCause(error)}. What it holds can still be resumed.`,
      );
    }
  }
}
