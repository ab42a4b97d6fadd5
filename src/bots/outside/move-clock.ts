import type { TreeUsage } from '../../system/process-tree.ts';

const LONGEST_TICK_MS = 50;
const START_GRACE_MS = 5000;

export interface TimeLimits {
  readonly moveMs: number;
  /** A bank for the whole match, on which a move draws once it is past `moveMs`. */
  readonly overageMs: number;
  /** How many bots may share a core. It stretches time where the system tells no usage. */
  readonly crowding: number;
}

type Usage = Pick<TreeUsage, 'cpuMs' | 'isRunnable'>;

/**
 * Times a bot's moves. Time that it spends waiting for a core is not its own, so a bot that is
 * runnable is charged only for the processor time that it got, and any other by the wall.
 */
export class MoveClock {
  overageLeftMs: number;
  /** How often `tick` is to be called during a move. */
  readonly tickMs: number;
  private allowedMs = 0;
  private usedMs = 0;
  private lookedAt = 0;
  private lastCpuMs: number | undefined;

  constructor(
    private readonly limits: TimeLimits,
    private readonly usage: () => Usage | undefined,
  ) {
    this.overageLeftMs = limits.overageMs;
    this.tickMs = Math.min(LONGEST_TICK_MS, Math.ceil(limits.moveMs / 4));
  }

  /** All the time that the current move has. */
  get limitMs(): number {
    return this.allowedMs + this.overageLeftMs;
  }

  start(now: number, isFirstMove: boolean): void {
    this.allowedMs = this.limits.moveMs + (isFirstMove ? START_GRACE_MS : 0);
    this.usedMs = 0;
    this.lookedAt = now;
    this.lastCpuMs = undefined;
  }

  /** Returns whether time has run out. */
  tick(now: number): boolean {
    const elapsedMs = now - this.lookedAt;
    // Most moves are far too quick to be worth a look.
    if (elapsedMs < this.tickMs / 2) return false;
    this.lookedAt = now;
    // Where our own tick is late, the bot may have been held up with us.
    this.usedMs += this.chargeFor(Math.min(elapsedMs, 2 * LONGEST_TICK_MS));
    return this.usedMs > this.limitMs;
  }

  stop(): void {
    this.overageLeftMs = Math.max(0, Math.min(this.overageLeftMs, this.limitMs - this.usedMs));
  }

  private chargeFor(wallMs: number): number {
    const usage = this.usage();
    if (!usage) return wallMs / this.limits.crowding;
    const cpuMs = usage.cpuMs - (this.lastCpuMs ?? usage.cpuMs);
    this.lastCpuMs = usage.cpuMs;
    return usage.isRunnable ? Math.max(0, Math.min(cpuMs, wallMs)) : wallMs;
  }
}
