export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

/** A token bucket. */
export class Allowance {
  private readonly rate: Rate;
  private left: number;
  private countedAt: number;

  constructor(rate: Rate, now: number) {
    this.rate = rate;
    this.left = rate.burst;
    this.countedAt = now;
  }

  remaining(now: number): number {
    const earned = (Math.max(0, now - this.countedAt) / 1000) * this.rate.perSecond;
    this.left = Math.min(this.rate.burst, this.left + earned);
    this.countedAt = now;
    return this.left;
  }

  /** Whether there was enough to spend. */
  spend(now: number, cost = 1): boolean {
    if (this.remaining(now) < cost) return false;
    this.left -= cost;
    return true;
  }
}

/** An allowance for each address. Full ones are forgotten, so memory follows recent use. */
export class Allowances {
  private readonly rate: Rate;
  private readonly byAddress = new Map<string, Allowance>();

  constructor(rate: Rate) {
    this.rate = rate;
  }

  isSpent(address: string, now: number): boolean {
    return (this.byAddress.get(address)?.remaining(now) ?? 1) < 1;
  }

  spend(address: string, now: number, cost = 1): boolean {
    const allowance = this.byAddress.get(address) ?? new Allowance(this.rate, now);
    this.byAddress.set(address, allowance);
    return allowance.spend(now, cost);
  }

  sweep(now: number): void {
    for (const [address, allowance] of this.byAddress) {
      if (allowance.remaining(now) >= this.rate.burst) this.byAddress.delete(address);
    }
  }
}
