import { itemAt, type Pair } from '../../common/lists.ts';
import type { BotMatch } from '../../match/bot-match.ts';
import type { Mark, ScoreCurve } from '../../match/score-curve.ts';
import { describeEnd } from '../../messages/match.ts';
import { recordResult } from '../../record/record.ts';
import { hasPoints, type Rules } from '../../rules/rules.ts';
import { formatCount, formatFigure, formatShare } from '../../text/numbers.ts';
import { plural } from '../../text/words.ts';
import type { Screen } from '../terminal/screen.ts';
import { showTable } from '../terminal/table.ts';

const CURVE = { rows: 11, columns: 64 };
const MOST_HANDS = 7;

/** Columns that rise above the line where the first seat leads, and hang below it where not. */
function showCurve(screen: Screen, { marks, peaks, last }: ScoreCurve): void {
  const [high, low] = [peaks[0].lead, 0 - peaks[1].lead];
  const [top, bottom] = [formatFigure(high), formatFigure(low)];
  const gutter = Math.max(top.length, bottom.length);
  const width = Math.max(1, Math.min(CURVE.columns, last.round, screen.columns - gutter - 2));
  const perRow = Math.max(1, (high - low) / (CURVE.rows - 1));
  const heights = Array.from({ length: width }, (_, column) => {
    const { lead } = itemAt(marks, Math.round(((column + 1) / width) * (marks.length - 1)));
    return Math.round(lead / perRow);
  });
  const [block, line] = screen.capabilities.unicode ? ['█', '─'] : ['#', '-'];
  const [highest, lowest] = [Math.round(high / perRow), Math.round(low / perRow)];
  const labels = new Map([
    [highest, top],
    [lowest, bottom],
    [0, '0'],
  ]);
  for (let row = highest; row >= lowest; row--) {
    const cells = heights
      .map((height) => (height / row >= 1 ? block : ' '))
      .join('')
      .trimEnd();
    const paint = row > 0 ? screen.paint.cyan : screen.paint.magenta;
    const drawn = row === 0 ? screen.paint.dim(line.repeat(width)) : paint(cells);
    screen.verbatim(`${(labels.get(row) ?? '').padStart(gutter)} ${drawn}`.trimEnd());
  }
  const end = `round ${formatCount(last.round)}`;
  screen.verbatim(screen.paint.dim(end.padStart(gutter + 1 + width)));
}

function describePace(from: Mark, to: Mark, names: Pair<string>): string {
  const gain = to.lead - from.lead;
  const who =
    gain === 0
      ? 'neither gained'
      : `${names[gain > 0 ? 0 : 1]} gained ${formatCount(Math.abs(gain))}`;
  return `${who} in ${plural(to.round - from.round, 'round')}`;
}

/** Each side's share of each hand, in each part of the match. */
function showHands(
  screen: Screen,
  rules: Rules,
  names: Pair<string>,
  bounds: readonly Mark[],
): void {
  const [first, second] = itemAt(bounds, bounds.length - 1).played;
  const timesOf = (hand: number): number => itemAt(first, hand) + itemAt(second, hand);
  const shown = [...rules.labels.keys()]
    .sort((a, b) => timesOf(b) - timesOf(a))
    .slice(0, MOST_HANDS)
    .sort((a, b) => a - b);
  const rows = names.flatMap((name, seat) =>
    bounds.slice(1).map((to, place) => {
      const from = itemAt(bounds, place);
      const times = (hand: number): number =>
        itemAt(itemAt(to.played, seat), hand) - itemAt(itemAt(from.played, seat), hand);
      const shares = shown.map((hand) => formatShare(times(hand), to.round - from.round));
      return [name, `${from.round + 1}-${to.round}`, ...shares];
    }),
  );
  const hands = shown.map((hand) => ({
    title: itemAt(rules.labels, hand),
    numeric: true,
    optional: true,
  }));
  showTable(screen, [{ title: 'Played by' }, { title: 'Rounds', numeric: true }, ...hands], rows);
  if (shown.length < rules.labels.length)
    screen.note(`These are the ${MOST_HANDS} hands most played.`);
}

function showCourse(screen: Screen, rules: Rules, names: Pair<string>, curve: ScoreCurve): void {
  const { turn, last, peaks } = curve;
  const start = itemAt(curve.marks, 0);
  screen.say('', `The lead of ${names[0]}${hasPoints(rules) ? ', in points' : ''}:`);
  showCurve(screen, curve);
  screen.say(
    '',
    turn
      ? `It turned near round ${formatCount(turn.round)}: ${describePace(start, turn, names)}, and then ${describePace(turn, last, names)}.`
      : 'It never turned: the pace changed no more than chance would have it.',
  );
  for (const [seat, { round, lead }] of peaks.entries()) {
    const name = itemAt(names, seat);
    screen.say(
      lead > 0
        ? `${name} led by up to ${formatCount(lead)}, in round ${formatCount(round)}.`
        : `${name} never led.`,
    );
  }
  screen.say('');
  showHands(screen, rules, names, turn ? [start, turn, last] : [start, last]);
}

/** A match at a glance. */
export function showSummary(
  screen: Screen,
  { referee, forfeits, roundsCompleted }: BotMatch,
  names: Pair<string>,
  curve: ScoreCurve,
): void {
  const { rules, wins, outcome, roundsPlayed } = referee;
  if (roundsCompleted > 0) showCourse(screen, rules, names, curve);
  const draws = roundsCompleted - wins[1] - wins[2];
  screen.say(
    '',
    `${names[0]} won ${plural(wins[1], 'round')} and ${names[1]} ${formatCount(wins[2])}, with ${plural(draws, 'draw')}.`,
  );
  for (const { seat, cause } of forfeits)
    screen.say(`${itemAt(names, seat - 1)} ${cause}, and forfeits.`);
  const ending =
    outcome === null
      ? `Stopped after ${plural(roundsPlayed, 'round')}, with no winner.`
      : describeEnd(recordResult(referee), roundsPlayed, {
          seat: null,
          names,
          voice: 'announcing',
        });
  screen.say(screen.paint.bold(ending));
}
