// Apart from what seeds it, so that it can run where nothing but the language is.

/** A source of chance. Called bare, it is like `Math.random`. */
export interface Random {
  (): number;
  /** A whole number from 0 to under `bound` (at most 2^32), each exactly as likely. */
  below(bound: number): number;
}

const WORD_VALUES = 2 ** 32;

/** Builds a `Random` on a stream of uniform 32-bit words. */
export function randomFromWords(nextWord: () => number): Random {
  const fraction = (): number => ((nextWord() >>> 5) * 2 ** 26 + (nextWord() >>> 6)) / 2 ** 53;
  const below = (bound: number): number => {
    if (!(bound >= 1 && bound <= WORD_VALUES))
      throw new RangeError(`below() takes 1 to 2^32, not ${bound}`);
    // Words past the last whole multiple of the bound would favour small results.
    const limit = Math.floor(WORD_VALUES / bound) * bound;
    for (;;) {
      const word = nextWord();
      if (word < limit) return word - Math.floor(word / bound) * bound;
    }
  };
  return Object.assign(fraction, { below });
}

/** xoshiro128** 1.1, by David Blackman and Sebastiano Vigna. Seeded games depend on this stream. */
export function xoshiro128(state: readonly [number, number, number, number]): () => number {
  // In a typed array, since V8 would put each word of a closure in a box of its own.
  const words = new Int32Array(state);
  return () => {
    const a = words[0];
    const b = words[1];
    const c = words[2] ^ a;
    const d = words[3] ^ b;
    words[0] = a ^ d;
    words[1] = b ^ c;
    words[2] = c ^ (b << 9);
    words[3] = (d << 11) | (d >>> 21);
    const scaled = Math.imul(b, 5);
    return Math.imul((scaled << 7) | (scaled >>> 25), 9) >>> 0;
  };
}
