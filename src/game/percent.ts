/** A chance to three significant figures, never rounded to a certainty that it is not. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 1e-6) return 'under 0.0001%';
  if (chance < 1 && chance >= 0.9995) return 'over 99.9%';
  return `${Number((chance * 100).toPrecision(3))}%`;
}

export function formatShare(part: number, whole: number): string {
  return `${whole === 0 ? 0 : Math.round((part / whole) * 100)}%`;
}
