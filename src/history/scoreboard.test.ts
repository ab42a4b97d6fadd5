import { expect, test } from 'vitest';
import { tied } from '../../test/support/variants.ts';
import { ScoreKeeper } from './scoreboard.ts';

test('a tie is a draw, and no chance of a loss', () => {
  const keeper = new ScoreKeeper();
  const players = [
    { name: 'you', bot: null },
    { name: 'random', bot: 'random' },
  ];
  const rounds = ['scissors', 'scissors', 'well'].map((hand) => ({ hands: ['paper', hand] }));
  keeper.add({ rules: tied, record: { id: 'one', seat: 1, players, rounds } });
  const board = keeper.scoreboard();
  expect(board).toMatchObject({ wins: 0, losses: 2, draws: 1, longestLosingStreak: 2 });
  // One hand in four beats paper. Two losses running in three rounds are LLx or xLL.
  expect(board.losingStreakChance).toBeCloseTo(2 / 16 - 1 / 64, 12);
});
