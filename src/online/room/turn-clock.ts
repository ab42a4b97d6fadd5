/** One who has only just got back needs a moment, however little of the turn was left. */
const LEAST_AFTER_A_STOP_MS = 10_000;

export type SavedClock = readonly [deadline: number, keptMs: number | null];

/** The time that a phase of a round may take. */
export class TurnClock {
  /** Means nothing while the clock is stopped. */
  deadline = 0;
  /** What is left of the turn while the clock is stopped, and otherwise null. */
  private keptMs: number | null = null;

  /** The deadline of a stopped clock, as last told. Clients count down anew in each phase. */
  private toldStop: number | null = null;

  constructor(private readonly turnMs: number) {}

  get isStopped(): boolean {
    return this.keptMs !== null;
  }

  save(): SavedClock {
    return [this.deadline, this.keptMs];
  }

  load(saved: SavedClock): void {
    [this.deadline, this.keptMs] = saved;
  }

  hasRunOut(now: number): boolean {
    return !this.isStopped && now >= this.deadline;
  }

  /** Null while it is stopped. */
  msLeft(now: number): number | null {
    return this.isStopped ? null : Math.max(0, Math.round(this.deadline - now));
  }

  /** Whether clients must be told that it has stopped or runs again. It says so once. */
  takeNews(): boolean {
    const told = this.toldStop;
    this.toldStop = this.isStopped ? this.deadline : null;
    return told !== this.toldStop;
  }

  beginTurn(now: number): void {
    this.deadline = now + this.turnMs;
    if (this.isStopped) this.keptMs = this.turnMs;
  }

  /** Stops as it stood at `then`, which may be in the past. */
  stopAt(then: number): void {
    this.keptMs ??= this.deadline - then;
  }

  run(now: number): void {
    if (this.keptMs === null) return;
    this.deadline = now + Math.min(this.turnMs, Math.max(this.keptMs, LEAST_AFTER_A_STOP_MS));
    this.keptMs = null;
  }
}
