import { JankenError } from '../common/errors.ts';
import { formatCount, quote } from './words.ts';

const GROUPED = /^(\d+(_\d+)*|\d{1,3}(,\d{3})+)$/;
const SCIENTIFIC = /^\d+(\.\d+)?e\+?\d+$/i;

export interface CountRange {
  readonly min?: number;
  readonly max?: number;
}

/** Reads 1000000, 1_000_000, 1,000,000 or 1e6. `name` says in an error what the count is for. */
export function parseCount(text: string, name: string, range: CountRange = {}): number {
  const typed = text.trim();
  const count = GROUPED.test(typed) || SCIENTIFIC.test(typed) ? Number(typed.replace(/[_,]/g, '')) : Number.NaN;
  return checkCount(count, name, range, text);
}

export function checkCount(count: number, name: string, range: CountRange = {}, typed = String(count)): number {
  const { min = 1, max = Number.MAX_SAFE_INTEGER } = range;
  if (Number.isInteger(count) && count >= min && count <= max) return count;
  const bounds = range.max !== undefined || count > max ? `from ${min} to ${formatCount(max)}` : `of ${min} or more`;
  throw new JankenError(`${name} takes a whole number ${bounds}, not ${quote(typed)}.`);
}
