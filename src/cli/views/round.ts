import type { PlayedRound } from '../../match/bot-match.ts';
import { describeEnding, isSingleRound } from '../../referee/ending.ts';
import type { Duel, Side } from '../../referee/referee.ts';
import type { Tally } from '../../referee/tally.ts';
import { decidingRule, labelOf } from '../../rules/rules.ts';
import { formatCount } from '../../text/numbers.ts';
import { plural } from '../../text/words.ts';
import { flow } from '../terminal/layout.ts';
import { reveal, type Stage } from '../terminal/reveal.ts';
import type { Screen } from '../terminal/screen.ts';
import { handLabel } from './rules.ts';

/** Who is looking at a match of two. */
export interface Viewpoint {
  readonly side: Side;
  readonly opponent: string;
}

/** At least 32 digits, which is all that fits 40 columns; fewer could be forged. */
export function showSeal(screen: Screen, seal: string): void {
  screen.verbatim(screen.paint.dim(`Seal: ${screen.columns > 70 ? seal : seal.slice(0, 32)}`));
}

export function showTally(screen: Screen, { wins, losses, draws }: Tally): void {
  const { green, red, yellow } = screen.paint;
  const parts = [
    `Wins: ${green(formatCount(wins))}`,
    `Losses: ${red(formatCount(losses))}`,
    `Draws: ${yellow(formatCount(draws))}`,
  ];
  screen.verbatim(...flow(parts, '  ', screen.columns));
}

/** Both hands, the rule that decided, and where that leaves the match. */
export async function showRound(
  stage: Stage,
  referee: Duel,
  round: PlayedRound,
  viewpoint: Viewpoint,
): Promise<void> {
  const { screen } = stage;
  const { rules, ending } = referee;
  const { side, opponent } = viewpoint;
  const [mine, theirs] = side === 1 ? round.hands : [round.hands[1], round.hands[0]];
  await reveal(stage, rules, [mine, theirs], round.winner && (round.winner === side ? 1 : 2));
  screen.say(
    `You: ${handLabel(screen, rules, mine)}`,
    `${opponent}: ${handLabel(screen, rules, theirs)}`,
  );
  const why =
    round.winner === null
      ? `Both chose ${labelOf(rules, mine)}.`
      : decidingRule(rules, mine, theirs);
  screen.say(
    `${why} ${verdict(screen, round.winner, side, isSingleRound(ending) ? '' : ' the round')}`,
  );
  if (isSingleRound(ending)) return;
  screen.say(standing(referee, viewpoint));
  if (referee.outcome === 'capped') {
    screen.say(
      `No winner: the match has reached its cap of ${plural(referee.roundsPlayed, 'round')}.`,
    );
  } else if (referee.outcome === 'drawn') screen.say(screen.paint.bold('The match is drawn.'));
  else if (referee.outcome === 'won')
    screen.say(verdict(screen, referee.winner, side, ' the match'));
}

export function verdict(
  { paint }: Screen,
  winner: number | null,
  seat: number,
  what: string,
): string {
  if (winner === null) return paint.bold(paint.yellow('A draw.'));
  return paint.bold(
    winner === seat ? paint.green(`You win${what}!`) : paint.red(`You lose${what}.`),
  );
}

function standing(
  { ending, wins, streakHolder, streakLength }: Duel,
  { side, opponent }: Viewpoint,
): string {
  if (ending.kind !== 'streak')
    return `Match: ${wins[side]}-${wins[side === 1 ? 2 : 1]} (${describeEnding(ending)})`;
  if (streakHolder === null) return 'Nobody has a streak.';
  return `${streakHolder === side ? 'You have' : `${opponent} has`} ${streakLength} of ${ending.count} in a row.`;
}
