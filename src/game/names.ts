import { JankenError } from './errors.ts';
import { isPrintable, quote, tidy } from './text.ts';

export const MAX_NAME_LENGTH = 24;

/** A player's name, tidied, or an error if it could not stand on another player's screen. */
export function checkName(typed: string): string {
  const name = tidy(typed).normalize('NFC');
  if (isPrintable(typed) && /[^\s\p{Cf}\p{M}]/u.test(name) && [...name].length <= MAX_NAME_LENGTH) return name;
  throw new JankenError(`A name is 1 to ${MAX_NAME_LENGTH} characters with no control codes, unlike ${quote(typed)}.`);
}
