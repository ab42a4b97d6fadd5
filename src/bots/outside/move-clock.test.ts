import { expect, test } from 'vitest';
import { MoveClock } from './move-clock.ts';

/** The wall time at which a second move runs out, where `usage` gives the bot's state by then. */
function runsOutAt(usage, limits = {}, step = 50) {
  let now = 0;
  const clock = new MoveClock({ moveMs: 1000, overageMs: 0, crowding: 1, ...limits }, () =>
    usage(now),
  );
  clock.start(0, false);
  do now += step;
  while (!clock.tick(now));
  return now;
}

test.each([
  ['asleep', () => ({ cpuMs: 0, isRunnable: false }), {}, 1050],
  ['busy on a core of its own', (now) => ({ cpuMs: now, isRunnable: true }), {}, 1100],
  ['busy on eight', (now) => ({ cpuMs: 8 * now, isRunnable: true }), {}, 1100],
  ['busy on a tenth of one', (now) => ({ cpuMs: now / 10, isRunnable: true }), {}, 10_100],
  ['unseen, at four to a core', () => undefined, { crowding: 4 }, 4050],
  ['asleep, with overage', () => ({ cpuMs: 0, isRunnable: false }), { overageMs: 2000 }, 3050],
])('the time of a bot that is %s', (_, usage, limits, expected) => {
  expect(runsOutAt(usage, limits)).toBe(expected);
});

test('time for which we were stopped too is not charged', () => {
  expect(runsOutAt(() => ({ cpuMs: 0, isRunnable: false }), {}, 60_000)).toBeGreaterThan(60_000);
});
