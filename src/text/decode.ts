/** Tells UTF-16 from UTF-8 by its byte-order mark, or by the zero bytes that it gives ASCII. */
export function sniffEncoding(start: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  const [first, second] = start;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

function asUnicode(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(sniffEncoding(bytes), { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** A whole file as text, however it was saved. What is not Unicode is taken for Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  // Without `stream`, some Node 20 releases decode this as Latin-1, and lose curly quotes.
  return asUnicode(bytes) ?? new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

// Signs of another code page: runs of accented letters, a word of nothing else, or a symbol in a word.
const NOT_WESTERN =
  /[À-ÖØ-öø-ÿŠšŽžŒœŸ]{4}|(?<![\p{L}'’])[À-ÿŠšŽžŒœŸ]{2,}(?!\p{L})|[\x80-\x9fƒ]|\p{L}[¡-©«¬®-³µ-¹»-¿×÷‚†‡ˆ‰˜]\p{L}|[ÂÃ][¡-¿]/u;

/** Whether `decodeText` would make nonsense of it, as of Russian or Japanese that is not Unicode. */
export function isInOtherCodePage(bytes: Uint8Array): boolean {
  return asUnicode(bytes) === undefined && NOT_WESTERN.test(decodeText(bytes));
}
