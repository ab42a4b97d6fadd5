const SIGNAL_STATUS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;

export const INTERRUPTED = SIGNAL_STATUS.SIGINT;
export const HUNG_UP = SIGNAL_STATUS.SIGHUP;

/** A request to wind up early, from a signal, a key or a closed pipe. */
export class Stop {
  /** The exit status that the first request asked for. */
  status: number | undefined;
  private readonly listeners = new Set<() => void>();

  /** A reader that goes away usually means that the work is no longer wanted. */
  onClosedOutput = (status: number): void => this.request(status);

  get requested(): boolean {
    return this.status !== undefined;
  }

  request(status: number): void {
    if (this.requested) return;
    this.status = status;
    for (const listener of this.listeners) listener();
  }

  /** For commands with something to save. The rest are simply ended by a signal. */
  catchSignals(): void {
    for (const [signal, status] of Object.entries(SIGNAL_STATUS))
      process.on(signal, () => this.request(status));
  }

  /** The same request, for code that speaks the standard's language. */
  asSignal(): AbortSignal {
    const controller = new AbortController();
    if (this.requested) controller.abort();
    this.listeners.add(() => controller.abort());
    return controller.signal;
  }

  /** Waits for `work`, but gives up with undefined on a request to stop. */
  until<Result>(work: Promise<Result> | undefined): Promise<Result | undefined> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => resolve(undefined);
      if (this.requested) giveUp();
      else this.listeners.add(giveUp);
      Promise.resolve(work)
        .then(resolve, reject)
        .finally(() => this.listeners.delete(giveUp));
    });
  }

  async pause(milliseconds: number): Promise<void> {
    await this.until(new Promise((resolve) => setTimeout(resolve, milliseconds)));
  }
}
