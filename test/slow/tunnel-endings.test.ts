import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { eventually, jsonLines, start } from '../support/janken.ts';
import { rawClient } from '../support/online.ts';
import { describeRelease, released } from '../support/release.ts';
import { hostThrough, isRunning, standInTunnel } from '../support/tunnel.ts';

test('the tunnel ends with janken, however janken ends', async () => {
  const ends = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGKILL'].map(async (signal) => {
    const tunnel = standInTunnel();
    const ann = await hostThrough(tunnel, [], { env: { IS_STUBBORN: '1' } });
    const guest = await rawClient(ann.link);
    await guest.next('match');
    ann.child.kill(signal);
    await ann.ended;
    if (signal !== 'SIGKILL') expect(await guest.next('error')).toMatchObject({ code: 'shutdown' });
    await eventually(() => expect(tunnel.pids().map(isRunning)).toEqual([false]), 5000);
  });
  await Promise.all(ends);
});

test('Ctrl-C ends a tunnel that is still opening', async () => {
  const tunnel = standInTunnel();
  const ann = start(['host', '--port', '0', '--tunnel', `${tunnel.command} > /dev/null`]);
  const pids = await eventually(tunnel.pids);
  ann.child.kill('SIGINT');
  expect(await ann.ended).toMatchObject({ status: 130, stderr: '' });
  await eventually(() => expect(pids.map(isRunning)).toEqual([false]), 5000);
});

test('under a fixed address, a terminal guest outlasts an outage longer than a turn', async () => {
  const tunnel = standInTunnel();
  const free = await hostThrough(tunnel);
  free.child.kill('SIGINT');
  await free.ended;
  const { origin, port } = new URL(free.link);
  tunnel.order({ port });
  const ann = await hostThrough(tunnel, ['--public-url', origin, '--turn-time', '5']);
  const bo = start(['join', ann.link, '--bot', 'paper', '--json']);
  await ann.sees(/has sealed/);
  tunnel.order({ refusal: 'no route' });
  tunnel.signal('SIGKILL');
  await sleep(13_000);
  tunnel.order({ port });
  ann.type('rock');
  expect(jsonLines((await bo.ended).stdout)).toMatchObject([{ outcome: 'won', winner: 2 }]);
}, 60_000);

test('a guest who is cut off is not told that the time is up', async () => {
  const tunnel = standInTunnel();
  const ann = await hostThrough(tunnel, ['--turn-time', '3']);
  const bo = start(['join', ann.link]);
  await bo.sees(/Your hand/);
  tunnel.signal('SIGKILL');
  await sleep(3500);
  bo.type('?');
  await bo.sees(/Your hand\? $/);
});

describeRelease("the release's client", () => {
  test('plays through a tunnel that dies under its sealed hand', async () => {
    const tunnel = standInTunnel();
    const ann = await hostThrough(tunnel);
    const bo = start(['join', ann.link, '--bot', 'paper', '--json'], released);
    await ann.sees(/has sealed/);
    tunnel.order({ port: new URL(ann.link).port });
    tunnel.signal('SIGKILL');
    await ann.sees(/The tunnel is down/);
    ann.type('rock');
    expect(jsonLines((await bo.ended).stdout)).toMatchObject([{ outcome: 'won', winner: 2 }]);
  });

  test('leaves a seat that a pass opens, once it has given up on the tunnel', async () => {
    const tunnel = standInTunnel();
    const ann = await hostThrough(tunnel, ['--turn-time', '5']);
    const bo = start(['join', ann.link, '--name', 'Bo'], released);
    await bo.sees(/Your hand/);
    tunnel.order({ refusal: 'no route' });
    tunnel.signal('SIGKILL');
    await bo.ended;
    tunnel.order({ port: new URL(ann.link).port });
    const [, token] = await ann.sees(/same link.*Bo: \S+#seat=(\w+)\n/s);
    ann.type('rock');
    const heir = await rawClient(ann.link, { token });
    expect((await heir.play('paper')).end).toMatchObject({ outcome: 'won', winner: 2 });
  }, 60_000);
});
