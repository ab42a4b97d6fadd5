import { availableParallelism } from 'node:os';

export interface SandboxOptions {
  readonly memoryMb: number;
  /** Each bot's file is added as the bot is named, and is then kept from all the others. */
  readonly botFiles: Set<string>;
}

/** How outside bots are run. Workers get a copy. */
export interface OutsideOptions {
  /** Where the built adapters and workers are. */
  readonly folder: string;
  readonly moveMs: number;
  /** A Kaggle agent's bank of extra time, for each match. */
  readonly overageMs?: number | undefined;
  /** Whether a bot's standard error is passed on. Its last lines are kept either way. */
  readonly echo?: boolean;
  /** Given where many matches are played, this many at once. */
  readonly workers?: number;
  readonly sandbox?: SandboxOptions | undefined;
}

export const DEFAULT_MOVE_MS = 1000;
export const KAGGLE_OVERAGE_MS = 60_000;
export const LONGEST_TIME_MS = 86_400_000;
export const MEMORY_RANGE_MB = { min: 16, max: 1_000_000 };

export function sandboxOf(memoryMb = 1024): SandboxOptions {
  return { memoryMb, botFiles: new Set() };
}

/** How many bots may have to share a core, at two a match. */
export function crowdingOf({ workers = 1 }: OutsideOptions): number {
  return Math.max(1, (2 * workers) / availableParallelism());
}
