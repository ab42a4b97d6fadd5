import type { MatchRecord } from '../game/record.ts';
import { printable } from '../game/text.ts';
import { appendRecord, historyPath } from '../history/log.ts';
import { describeCause } from '../system/file-errors.ts';
import type { Context } from './context.ts';

/** Keeps a player's records: in the history, and on standard output under --json. A game goes on if it cannot. */
export class RecordKeeper {
  saved = 0;
  private warned = false;
  private readonly context: Context;

  constructor(context: Context) {
    this.context = context;
  }

  async keep(record: MatchRecord): Promise<void> {
    const { flags, out, log, screen } = this.context;
    const path = await historyPath(process.env);
    try {
      appendRecord(path, record);
      this.saved++;
    } catch (error) {
      if (!this.warned) {
        await screen.flush();
        const wayOut = 'Set JANKEN_HOME to a folder that you can write to.';
        log.warn(`Matches are not being saved to ${printable(path)}: ${describeCause(error)}. ${wayOut}`);
        await log.flush();
      }
      this.warned = true;
    }
    if (!flags.json) return;
    out.json(record);
    await out.flush();
  }
}
