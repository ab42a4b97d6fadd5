import { fold } from '../../text/words.ts';

/** A rule set's hands, for finding among the words of a sentence. */
export class HandFinder {
  private readonly names: ReadonlySet<string>;
  private readonly words: ReadonlySet<string>;
  private readonly mostWords: number;

  constructor(readonly labels: readonly string[] = []) {
    const names = labels.map(fold);
    this.names = new Set(names);
    this.words = new Set(names.flatMap((name) => name.split(' ')));
    this.mostWords = names.reduce((most, name) => Math.max(most, name.split(' ').length), 1);
  }

  has(name: string): boolean {
    return this.names.size > 0 && this.names.has(fold(name));
  }

  hasWord(word: string): boolean {
    return this.words.size > 0 && this.words.has(fold(word));
  }

  /** As a phrase does, such as "crushes scissors" or "scissors (3)". */
  endsWithHand(text: string): boolean {
    const words = text.replace(/\(.*/, '').trim().split(' ').slice(-3);
    return words.some((_, start) => this.has(words.slice(start).join(' ')));
  }

  /** How many of the words from `start` on make the longest name of a hand, or 0. */
  lengthAt(words: readonly { text: string }[], start: number): number {
    if (!this.hasWord(words[start]?.text ?? '')) return 0;
    for (let length = Math.min(this.mostWords, words.length - start); length > 0; length--) {
      if (
        this.has(
          words
            .slice(start, start + length)
            .map(({ text }) => text)
            .join(' '),
        )
      )
        return length;
    }
    return 0;
  }
}
