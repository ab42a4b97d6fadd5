// An interval for a mean that may be looked at after every sample. It is Lai's confidence sequence
// for the t-test, in the form that Wang and Ramdas give it in "Anytime-valid t-tests and confidence
// sequences for Gaussian means with unknown variance" (2023), with a prior precision of 1.

export const ERROR_RATE = 0.05;

export type Verdict = 'a' | 'b' | 'equal' | 'undecided';

/** Half the interval's width, in standard deviations of a sample. */
function reach(samples: number, errorRate: number): number {
  const share = (errorRate ** 2 / (samples + 1)) ** (1 / samples);
  return Math.sqrt(((samples + 1) * (1 - share)) / Math.max(0, share * (samples + 1) - 1));
}

/** The mean of the gaps between A and B seen so far. */
export class GapEstimate {
  samples = 0;
  gap = 0;
  private squaredDeviations = 0;

  /** `upset` is how far one rare disaster would move a sample. */
  constructor(private readonly upset = 0) {}

  add(sample: number): void {
    const step = sample - this.gap;
    this.gap += step / ++this.samples;
    this.squaredDeviations += step * (sample - this.gap);
  }

  /** The chance that it ever misses the true gap, however often it is asked for, is `errorRate`. */
  interval(errorRate = ERROR_RATE): [low: number, high: number] {
    const radius = this.radiusAfter(this.samples, errorRate);
    return [this.gap - radius, this.gap + radius];
  }

  verdict(margin: number): Verdict {
    const [low, high] = this.interval();
    if (low > 0) return 'a';
    if (high < 0) return 'b';
    return low >= -margin && high <= margin ? 'equal' : 'undecided';
  }

  /** The samples in all that would give a verdict, if the gap and its spread stay as they are. */
  samplesNeeded(margin: number): number {
    const wanted = Math.max(Math.abs(this.gap), margin - Math.abs(this.gap));
    let samples = this.samples + 1;
    while (this.radiusAfter(samples, ERROR_RATE) >= wanted) samples = Math.ceil(samples * 1.02);
    return samples;
  }

  private radiusAfter(samples: number, errorRate: number): number {
    const deviations = samples > 0 ? reach(samples, errorRate) : Infinity;
    if (deviations === Infinity) return Infinity;
    if (this.squaredDeviations === 0) return 0;
    // An upset that comes this seldom may well not have come yet, and so not show in the spread.
    const unseen = (this.upset * Math.log(2 / errorRate)) / samples;
    return Math.hypot(unseen, deviations * Math.sqrt(this.squaredDeviations / this.samples));
  }
}
