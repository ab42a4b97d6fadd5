import { formatCount } from './words.ts';

/** A chance to three significant figures, never rounded to a certainty that it is not. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 1e-6) return 'under 0.0001%';
  if (chance < 1 && chance >= 0.9995) return 'over 99.9%';
  return `${Number((chance * 100).toPrecision(3))}%`;
}

export function formatShare(part: number, whole: number): string {
  return `${whole === 0 ? 0 : Math.round((part / whole) * 100)}%`;
}

/** A number to so many significant figures, but never to fewer than its whole part has while that is exact. */
export function formatFigure(value: number, digits = 8): string {
  if (Math.abs(value) >= 1e15) return value.toExponential(Math.min(digits, 4) - 1).replace('+', '');
  const rounded = Math.abs(value) >= 10 ** digits ? Math.round(value) : Number(value.toPrecision(digits));
  return String(rounded).replace(/^-?\d+/, (whole) => formatCount(Number(whole)));
}

/** " (1 in 97)" for a rare event, and nothing for any other. */
export function formatOneIn(chance: number): string {
  return chance > 1e-300 && chance < 0.1 ? ` (1 in ${formatFigure(1 / chance, 2)})` : '';
}
