import { formatFigure } from '../text/numbers.ts';
import { element, escapeMarkup } from '../text/quoting.ts';
import type { Bin } from './bins.ts';

const [WIDTH, HEIGHT] = [720, 380];
const AREA = { left: 64, right: 700, top: 70, bottom: 325 };

/** Match lengths as an SVG: bars for the matches played and dots for the exact chances. */
export function plotLengths(title: string, allBins: readonly Bin[]): string {
  const bins = allBins.filter(({ to }) => Number.isFinite(to));
  const hasPlayed = bins.some(({ played }) => played !== undefined);
  const peak = Math.max(1e-9, ...bins.flatMap(({ played = 0, exact = 0 }) => [played, exact]));
  const unit = 10 ** Math.floor(Math.log10(peak / 5));
  const step = unit * ([1, 2, 5].find((factor) => factor * unit >= peak / 5) ?? 10);
  const steps = Math.ceil(peak / step - 1e-9);
  const slot = (AREA.right - AREA.left) / Math.max(1, bins.length);
  const x = (index: number): string => (AREA.left + slot * index).toFixed(1);
  const y = (share: number): number =>
    Number((AREA.bottom - (share / (steps * step)) * (AREA.bottom - AREA.top)).toFixed(1));
  const label = (atX: number | string, atY: number, anchor: string, text: string): string =>
    element('text', { x: atX, y: atY, 'text-anchor': anchor }, escapeMarkup(text));

  const grid = Array.from({ length: steps + 1 }, (_, line) => {
    const level = y(line * step);
    const rule = element('path', { d: `M${AREA.left} ${level}H${AREA.right}`, stroke: '#e3dfd3' });
    return rule + label(AREA.left - 8, level + 4, 'end', `${formatFigure(line * step * 100)}%`);
  });
  const labelEvery = Math.ceil(bins.length / 8 / 5) * (bins.length > 10 ? 5 : 1);
  const marks = bins.map(({ from, to, played, exact }, index) => {
    const top = y(played ?? exact ?? 0);
    const [width, height] = [(slot * 0.84).toFixed(1), (AREA.bottom - top).toFixed(1)];
    const parts = [element('rect', { x: x(index + 0.08), y: top, width, height, fill: '#8fa3f0' })];
    if (hasPlayed && exact !== undefined) {
      parts.push(element('circle', { cx: x(index + 0.5), cy: y(exact), r: 2.5, fill: '#b3261a' }));
    }
    if (Math.round(to / (to - from + 1)) % labelEvery === 0) {
      const middle = x(index + (from === to ? 0.5 : 1));
      parts.push(label(middle, AREA.bottom + 18, 'middle', formatFigure(to)));
    }
    return parts.join('');
  });
  const tail = allBins.find(({ to }) => !Number.isFinite(to));
  const key = [
    hasPlayed ? 'Bars: share of the matches played.' : 'Bars: exact chance.',
    hasPlayed && bins.some(({ exact }) => exact !== undefined) ? 'Dots: exact chance.' : '',
    tail
      ? `Longer matches, not drawn: ${formatFigure(100 * (tail.played ?? tail.exact ?? 0), 2)}%.`
      : '',
  ];
  return `${[
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img"`,
    `  font-family="system-ui, sans-serif" font-size="13" fill="#26223f">`,
    `<title>${escapeMarkup(title)}</title>`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fffdf8"/>`,
    `<g font-size="17" font-weight="700">${label(20, 28, 'start', title)}</g>`,
    label(20, 48, 'start', key.filter(Boolean).join(' ')),
    ...grid,
    ...marks,
    label((AREA.left + AREA.right) / 2, HEIGHT - 14, 'middle', 'Rounds in the match'),
    '</svg>',
  ].join('\n')}\n`;
}
