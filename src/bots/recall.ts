const LENGTHS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 20];
const LONGEST = 20;
const SLOT_BITS = 15;

function holds(slot: number, hash: number): boolean {
  return slot >>> 16 === ((hash | 1) & 0xffff);
}

export interface RecallOptions {
  /** Whether a pattern keeps what followed it the first time, rather than the last. */
  readonly keepsFirst?: boolean;
}

/**
 * History matching: what followed the last time that the recent past looked as it does now.
 * Patterns are hashed into a table of fixed size, so time and memory do not grow with the match.
 */
export class Recall {
  /** The longest pattern that has come before, or 0 if none has; and the hands that followed it. */
  matched = 0;
  mine = 0;
  theirs = 0;
  /** A slot holds 16 check bits of its pattern's hash, then the two hands. */
  private readonly slots = new Int32Array(1 << SLOT_BITS);
  /** The hash of the last 1, 2, ... symbols. */
  private readonly hashes = new Int32Array(LONGEST + 1);
  private readonly keepsFirst: boolean;
  private seen = 0;

  constructor({ keepsFirst = false }: RecallOptions = {}) {
    this.keepsFirst = keepsFirst;
  }

  /** `symbol` is the side of the round that patterns are made of: one hand, or both. */
  observe(symbol: number, mine: number, theirs: number): void {
    const { slots, hashes } = this;
    for (const length of LENGTHS) {
      const hash = hashes[length];
      const at = hash >>> (32 - SLOT_BITS);
      const isKept = this.keepsFirst && holds(slots[at], hash);
      if (length <= this.seen && !isKept) slots[at] = ((hash | 1) << 16) | (mine << 8) | theirs;
    }
    for (let length = LONGEST; length > 0; length--) {
      const mixed = Math.imul(hashes[length - 1] + symbol + 1, 0x9e3779b1);
      hashes[length] = mixed ^ (mixed >>> 15);
    }
    this.seen++;
    this.matched = 0;
    for (let index = LENGTHS.length - 1; index >= 0 && this.matched === 0; index--) {
      const length = LENGTHS[index];
      const hash = hashes[length];
      const slot = slots[hash >>> (32 - SLOT_BITS)];
      if (length > this.seen || !holds(slot, hash)) continue;
      this.matched = length;
      this.mine = (slot >> 8) & 0xff;
      this.theirs = slot & 0xff;
    }
  }
}
