// Browsers, and the release's terminal, through a restart and a pause.
import { expect, test } from 'vitest';
import { describeInChromium, expectAccessible, sees, sit, tap } from '../support/browser.ts';
import { start } from '../support/janken.ts';
import { host, openRoom } from '../support/online.ts';
import { describeRelease, released } from '../support/release.ts';
import { agreedRecord, restartable } from '../support/restarts.ts';

describeInChromium('a page', (open) => {
  test('says that it is reconnecting, then that play is paused, and finishes the round', async () => {
    const server = await restartable();
    const link = await openRoom(server.url);
    const [ann, bo] = [await sit(await open(link), 'Ann'), await sit(await open(link), 'Bo')];
    await tap(ann, 'rock');
    await sees(bo, '✓ Sealed');
    await server.stop();
    await sees(bo, 'Reconnecting…');
    await sees(bo, 'your match will go on where it was');
    await server.start();
    for (const page of [ann, bo])
      await page.getByText('Reconnecting…').waitFor({ state: 'hidden' });
    const unblock = server.block();
    await tap(bo, 'scissors');
    await sees(ann, 'Play is paused');
    await expectAccessible(ann);
    unblock();
    await sees(ann, 'You win the match!');
    expect(await ann.getByText('Play is paused').count()).toBe(0);
  });
});

describeRelease("the release's terminals", () => {
  test('go on through kill -9, a deploy and a pause', async () => {
    const server = await restartable();
    const ann = await host(
      ['--server', server.url, '--first-to', '3', '--json', '--bot', 'rock'],
      released,
    );
    const bo = start(['join', ann.link, '--name', 'Bo', '--json'], released);
    for (const [round, signal] of ['SIGKILL', 'SIGTERM'].entries()) {
      await bo.sees(new RegExp(`(Ann has sealed[\\s\\S]*){${round + 1}}`));
      await server.restart(signal);
      await bo.sees(new RegExp(`(Reconnecting[\\s\\S]*Reconnected[\\s\\S]*){${round + 1}}`));
      bo.type('paper');
    }
    await bo.sees(/(Ann has sealed.*){3}/s);
    const unblock = server.block();
    bo.child.stdin.end('paper\n');
    await server.process.sees(/play is paused/);
    unblock();
    const record = await agreedRecord(ann, bo);
    expect([record.outcome, record.winner, record.rounds.length]).toEqual(['won', 2, 3]);
  });
});
