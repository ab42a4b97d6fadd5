import { expect, onTestFinished, test, vi } from 'vitest';
import { CLASSIC } from '../../../test/support/online.ts';
import { DUEL } from '../../../test/support/records.ts';
import { settingsFromJson, settingsToJson } from '../settings.ts';
import { Connection } from './connection.ts';

test.each([
  [false, 60],
  [true, 600],
])('where kept is %s, a room that has gone is tried for %i seconds', (kept, seconds) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [settings, socket, kinds] = [
    settingsFromJson({ rules: CLASSIC, ending: DUEL }),
    { close() {} },
    [],
  ];
  new Connection({
    link: 'http://127.0.0.1/a-b-c',
    settings,
    identity: {},
    patienceMs: 60_000,
    openSocket: () => socket,
    report: ({ kind }) => kinds.push(kind),
  });
  const welcome = {
    type: 'welcome',
    protocol: 1,
    you: 1,
    settings: settingsToJson(settings),
    kept,
  };
  socket.onmessage({ data: JSON.stringify(welcome) });
  socket.onclose();
  vi.advanceTimersByTime(1000 * seconds - 1);
  expect(kinds).toEqual(['lost']);
  vi.advanceTimersByTime(11_000);
  expect(kinds).toEqual(['lost', 'failed']);
});
