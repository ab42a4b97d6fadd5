// Long names, cut down so that they still differ.

const WIDE =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Emoji_Presentation}]/u;
const LEAST_HEAD = 2;

/** A letter stays with its marks, and a joined emoji stays whole. */
function lettersOf(name: string): string[] {
  return name.match(/.(?:[\p{M}\p{Emoji_Modifier}]|\u200d.)*/gsu) ?? [];
}

function widthOf(letters: readonly string[]): number {
  return letters.reduce((sum, letter) => sum + (WIDE.test(letter) ? 2 : 1), 0);
}

/** The start, and then the letters from `from` to `to`, within a width. */
function excerpt(letters: readonly string[], from: number, to: number, width: number): string {
  const tail = ['…', ...letters.slice(from, to), ...(to < letters.length ? ['…'] : [])];
  const head = letters.slice(0, from);
  while (head.length > LEAST_HEAD && widthOf([...head, ...tail]) > width) head.pop();
  return [...head, ...tail].join('');
}

/** Ways to cut a name, the most natural first: its start, with its end, or with a middle part. */
function cutsOf(name: string, width: number): string[] {
  const letters = lettersOf(name);
  const { length } = letters;
  if (widthOf(letters) <= width) return [name];
  const withEnd = [0, 2, 3, 4].map((kept) => excerpt(letters, length - kept, length, width));
  const middles = letters.map((_, at) => excerpt(letters, at, at + 3, width)).slice(LEAST_HEAD);
  return [...withEnd, ...middles];
}

/** Each name within about that many columns, and no two alike, given that no two names are. */
export function shortNames(names: readonly string[], width: number): string[] {
  const cuts = names.map((name) => cutsOf(name, width));
  return cuts.map((own, index) => {
    // A cut that would suit another name too would not say which is meant.
    const isTelling = (cut: string): boolean =>
      cuts.every((other, at) => at === index || !other.includes(cut));
    return own.find(isTelling) ?? names[index] ?? '';
  });
}
