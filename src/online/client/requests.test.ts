import { expect, onTestFinished, test, vi } from 'vitest';
import { DUEL } from '../../../test/support/records.ts';
import { tied } from '../../../test/support/variants.ts';
import { findBuiltInRules } from '../../rules/built-in.ts';
import { createRoom, fetchRoom } from './requests.ts';

const SERVER = 'http://127.0.0.1/';
const settings = { rules: findBuiltInRules('classic'), ending: DUEL, players: 2, turnTime: 60 };

/** Stands in for a server that refuses so many requests, then agrees. Returns what was asked. */
function refusing(times, code, status) {
  const links = [];
  const mock = vi
    .spyOn(globalThis, 'fetch')
    .mockImplementation(async (link) =>
      links.push(link) > times
        ? Response.json({ protocol: 1, ok: true }, { status: 201 })
        : Response.json({ protocol: 1, type: 'error', code, message: 'No.' }, { status }),
    );
  onTestFinished(() => mock.mockRestore());
  return links;
}

test('another code is drawn after a 409', async () => {
  const links = refusing(1, 'taken', 409);
  expect(await createRoom(SERVER, settings)).toBe(links[1]);
  expect(new Set(links).size).toBe(2);
});

test('a busy server is not taken for an old one', async () => {
  refusing(1, 'busy', 503);
  await expect(createRoom(SERVER, { ...settings, rules: tied })).rejects.toMatchObject({
    code: 'busy',
  });
});

test("a public host's dead link is not blamed on the guest's network", async () => {
  const mock = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new TypeError('fetch failed'));
  onTestFinished(() => mock.mockRestore());
  await expect(fetchRoom(`${SERVER}a-b-c-d`)).rejects.toThrow(/on its network\.$/);
  await expect(fetchRoom(`${SERVER}a-b-c-d-e-f`)).rejects.toThrow(/latest link\.$/);
  mock.mockResolvedValue(new Response('no tunnel here', { status: 503 }));
  await expect(fetchRoom(`${SERVER}a-b-c-d-e-f`)).rejects.toThrow(/status 503.*latest link\.$/);
});
