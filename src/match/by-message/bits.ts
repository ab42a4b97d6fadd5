// Fields packed into letters and digits, five bits to a character.

import { utf8ToBytes } from '@noble/hashes/utils.js';

const CHARACTER_BITS = 5;

export function bitLength(number: number): number {
  return number.toString(2).length;
}

export class BitWriter {
  private bits = '';

  fixed(number: number, width: number): void {
    this.bits += number.toString(2).padStart(width, '0');
  }

  /** A whole number of any size, after its width. */
  count(number: number): void {
    this.fixed(bitLength(number), 6);
    this.fixed(number, bitLength(number));
  }

  hex(digits: string): void {
    for (const digit of digits) this.fixed(Number.parseInt(digit, 16), 4);
  }

  /** Up to 255 bytes. */
  text(text: string): void {
    const bytes = utf8ToBytes(text);
    for (const byte of [bytes.length, ...bytes]) this.fixed(byte, 8);
  }

  toString(): string {
    return this.bits.replace(/.{1,5}/g, (bits) =>
      Number.parseInt(bits.padEnd(CHARACTER_BITS, '0'), 2).toString(32),
    );
  }
}

/** Reads what `BitWriter` wrote, and throws where it runs out or meets no UTF-8. */
export class BitReader {
  private readonly bits: string;
  private place = 0;

  constructor(characters: string) {
    this.bits = characters.replace(/./g, (character) =>
      Number.parseInt(character, 32).toString(2).padStart(CHARACTER_BITS, '0'),
    );
  }

  fixed(width: number): number {
    this.place += width;
    if (width === 0 || this.place > this.bits.length) throw new RangeError('a field is missing');
    return Number.parseInt(this.bits.slice(this.place - width, this.place), 2);
  }

  list(length: number, width: number): number[] {
    return Array.from({ length }, () => this.fixed(width));
  }

  count(): number {
    return this.fixed(this.fixed(6));
  }

  hex(digits: number): string {
    return this.list(digits, 4)
      .map((digit) => digit.toString(16))
      .join('');
  }

  text(): string {
    const bytes = Uint8Array.from(this.list(this.fixed(8), 8));
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  }
}
