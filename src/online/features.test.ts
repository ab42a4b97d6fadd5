import { expect, test } from 'vitest';
import { openRoom, rawClient, stillServer } from '../../test/support/online.ts';
import { PICK_WINNER } from '../../test/support/records.ts';
import { STAIRS, stairs, tied } from '../../test/support/variants.ts';
import { findBuiltInRules } from '../rules/built-in.ts';
import { featuresNeeded } from './features.ts';

const info = async (link, query = '') => (await fetch(`${link}/info${query}`)).json();

test('settings need only the features that they use, in a group too', () => {
  const all = [findBuiltInRules('classic'), tied, findBuiltInRules('glico'), stairs];
  expect(all.map((rules) => featuresNeeded({ rules, ending: PICK_WINNER }))).toEqual([
    [],
    ['ties'],
    ['points'],
    ['ties', 'points'],
  ]);
});

test.each([
  [undefined, 'ties and points'],
  [['ties', 'telepathy'], 'points'],
])('a client that offers %j is told to update, and takes no seat', async (features, missing) => {
  const link = await openRoom((await stillServer()).url, { rules: STAIRS });
  const message = expect.stringMatching(`update janken.* uses ${missing}\\.$`);
  const refusal = { code: 'old-client', message };
  expect(await info(link, features && `?features=${features}`)).toMatchObject(refusal);
  expect((await fetch(`${link}/info`)).status).toBe(400);
  const client = await rawClient(link, { features });
  await client.closed;
  expect(client.heard).toMatchObject([refusal]);
  expect(await info(link, '?features=ties,points')).toMatchObject({ names: [] });
});

test('unknown names are ignored, and a known token excuses no missing one', async () => {
  const link = await openRoom((await stillServer()).url, { rules: STAIRS });
  const features = ['telepathy', 'points', 'ties'];
  const eve = await rawClient(link, { features });
  expect((await eve.next('welcome')).settings.rules).toMatchObject(STAIRS);
  const older = await rawClient(link, { token: eve.token });
  expect(await older.next('error')).toMatchObject({ code: 'old-client' });
  await eve.catchUp();
  expect(await info(link, `?${new URLSearchParams({ features })}`)).toMatchObject({
    names: ['Eve'],
  });
});
