import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describePublicLink } from '../src/cli/room/invitation.ts';
import { findProvider } from '../src/online/tunnel/providers.ts';
import { janken, jsonLines, ROOT, scratch, start } from './support/janken.ts';
import { freshCode, host, put, rawClient, serve } from './support/online.ts';
import { describeWith } from './support/programs.ts';
import { hostThrough, nthLink, standInTunnel } from './support/tunnel.ts';

const PRINTS = {
  cloudflared: `INF Subject to the terms (https://www.cloudflare.com/website-terms/)
ERR Post "https://api.trycloudflare.com/tunnel": retrying
INF |  https://four-plain-test-words.trycloudflare.com  |
INF Registered tunnel connection connIndex=0`,
  ssh: `To set up custom domains go to https://admin.localhost.run/
0a1b2c.lhr.life tunneled with tls termination, https://0a1b2c.lhr.life\r`,
};

/** A folder to be the whole PATH, so that no real provider's program can be found. */
function standIns(...names) {
  const folder = scratch();
  for (const name of names) {
    const note = `echo "${name} $* [$SSH_AUTH_SOCK|$TUNNEL_NAME]" >> '${folder}/ran'`;
    const script = `#!/bin/sh\n${note}\necho '${PRINTS[name]}' >&2\nread -r _\n`;
    writeFileSync(join(folder, name), script, { mode: 0o755 });
  }
  return folder;
}

function hostInPublic(folder) {
  return start(['host', '--public', '--port', '0'], {
    env: { PATH: folder, STAND_IN_FOLDER: folder, SSH_AUTH_SOCK: 'agent', TUNNEL_NAME: 'mine' },
    nodeFlags: ['--require', join(ROOT, 'test/support/stand-in-network.cjs')],
  });
}

test.each([
  {
    installed: ['cloudflared', 'ssh'],
    service: /^Opening a tunnel with cloudflared, through Cloudflare/,
    ran: /^cloudflared tunnel --config \/dev\/null .*--url \S+127\.0\.0\.1:\d+ \[agent\|\]\n$/,
    name: 'four-plain-test-words.trycloudflare.com',
  },
  {
    installed: ['ssh'],
    service: /^Opening a tunnel with ssh, through .*localhost\.run/,
    ran: /^ssh -F \/dev\/null .* -R 80:127\.0\.0\.1:\d+ nokey@localhost\.run \[\|mine\]\n$/,
    name: '0a1b2c.lhr.life',
  },
])('with $installed, --public names the service, and tries only $name', async (expected) => {
  const folder = standIns(...expected.installed);
  const ann = hostInPublic(folder);
  expect(await nthLink(ann, 1)).toMatch(
    new RegExp(`^https://${expected.name}/([a-z]+-){5}[a-z]+$`),
  );
  expect(ann.stdout).toMatch(expected.service);
  expect(ann.stdout).toContain('█');
  expect(readFileSync(join(folder, 'ran'), 'utf8')).toMatch(expected.ran);
  expect(new Set(readFileSync(join(folder, 'visited'), 'utf8').match(/\S+/g))).toEqual(
    new Set([expected.name]),
  );
});

test('with neither, --public says what to install, and runs nothing from this folder', async () => {
  const cwd = standIns('ssh');
  const { status, stderr } = await janken(['host', '--public'], { env: { PATH: '.' }, cwd });
  expect([status, existsSync(join(cwd, 'ran'))]).toEqual([1, false]);
  expect(stderr).toMatch(/needs cloudflared or ssh.*"janken challenge"/);
});

describeWith('ssh', 'the flags for ssh', (ssh) => {
  test('offer no key or agent, and forward only the game', () => {
    const { args } = findProvider({ PATH: standIns('ssh') }).program(new URL('http://127.0.0.1:7'));
    // -G prints the settings and connects nowhere.
    const settings = String(execFileSync(ssh, ['-G', ...args.slice(0, -1), 'nowhere.invalid']));
    for (const line of [
      'pubkeyauthentication (no|false)',
      'identityagent none',
      'forwardagent no',
      'batchmode yes',
    ])
      expect(settings).toMatch(new RegExp(`^${line}$`, 'm'));
    expect(settings.match(/^(\w+forward|sendenv) .*/gm)).toEqual([
      'remoteforward 80 [127.0.0.1]:7',
    ]);
  });
});

test('a failure says why, as plain text, and shows no link', async () => {
  const { command } = standInTunnel({ refusal: '\x1b[31mquota\x1b[0m used up\x07\u202e' });
  const { status, stdout, stderr } = await janken(['host', '--port', '0', '--tunnel', command]);
  expect([status, stdout]).toEqual([1, 'Opening a tunnel with your command.\n']);
  expect(stderr).toMatch(
    /exited with status 3.*\n.*> quota used up\\u0007\\u202e\n.*janken challenge/,
  );
});

test.each([
  ['host --public --server a.test', /--public lets guests .* --server/],
  ['host --public --tunnel true', /--public finds .* --tunnel/],
  ['host --tunnel=', /--tunnel needs a command/],
  ['serve --public-url a.test', /--public-url takes an address with its scheme/],
])('%s is refused', async (line, why) => {
  const { status, stderr } = await janken(line.split(' '), { env: { PATH: scratch() } });
  expect([status, stderr]).toEqual([2, expect.stringMatching(why)]);
});

test.each([
  ['http://[::1]:8000/a', /^That address works on this machine only/],
  ['http://127.a.test/a', /^Anyone .* not encrypted/],
  ['https://a.test/a', /^Anyone .* janken runs\.$/],
])('a host is told how far %s goes', (link, words) => {
  expect(describePublicLink(link)).toMatch(words);
});

test('a terminal guest goes on under a new name, with the hand that was sealed', async () => {
  const [tunnel, home] = [standInTunnel(), scratch()];
  const ann = await hostThrough(tunnel, ['--json']);
  const first = start(['join', ann.link, '--name', 'Bo'], { home });
  first.type('paper');
  await ann.sees(/Bo has sealed/);
  tunnel.signal('SIGKILL');
  const link = await nthLink(ann, 2);
  const [, own] = await ann.sees(new RegExp(`^Bo: (${link}#seat=[0-9a-f]{32})$`, 'm'));
  expect((await janken(['join', own])).stderr).toContain('opens your seat in a browser only');
  await first.sees(/Your seat is kept. If the host sends a new link/);
  first.child.kill('SIGINT');
  await first.ended;
  ann.child.stdin.end('rock\n');
  const second = await janken(['join', link, '--json'], { home });
  const [[hers], [his]] = [await ann.ended, second].map(({ stdout }) => jsonLines(stdout));
  expect(his).toMatchObject({ outcome: 'won', winner: 2, fingerprint: hers.fingerprint });
  expect(ann.stderr).toMatch(/The clock is stopped.*The clock runs again/s);
  expect(ann.stderr).toMatch(/this machine only.*new link.*this machine only/s);
});

test('a terminal guest pastes the new link at the prompt', async () => {
  const tunnel = standInTunnel();
  const ann = await hostThrough(tunnel, ['--bot', 'rock']);
  const bo = start(['join', ann.link]);
  await bo.sees(/Your hand/);
  tunnel.signal('SIGKILL');
  bo.child.stdin.end(`${ann.link}\n${await nthLink(ann, 2)}\npaper\n`);
  expect((await bo.ended).stdout).toMatch(/That is the old link.*Reconnected.*You win the match/s);
});

test('a host who quits while a guest is cut off neither wins nor loses', async () => {
  const tunnel = standInTunnel();
  const ann = await hostThrough(tunnel, ['--first-to', '2', '--json']);
  ann.type('rock');
  await (await rawClient(ann.link)).play('scissors');
  tunnel.signal('SIGKILL');
  await ann.sees(/The tunnel is down/);
  ann.type('q');
  expect(jsonLines((await ann.ended).stdout)).toMatchObject([
    { outcome: 'abandoned', winner: null },
  ]);
});

test('a seat on a server that cannot move is not taken to another address', async () => {
  const [ann, home] = [await host(), scratch()];
  const bo = start(['join', ann.link], { home });
  await bo.sees(/Your hand/);
  const elsewhere = ann.link.replace('127.0.0.1', 'localhost');
  bo.type(elsewhere);
  await bo.sees(/is not a hand/);
  bo.child.kill('SIGKILL');
  await bo.ended;
  expect((await janken(['join', elsewhere], { home })).stderr).toContain('This room is full.');
  expect(ann.stdout).toMatch(/"janken host --public".*"janken challenge"/);
});

test('--public-url is the link that hosts print, and on a host opens no other room', async () => {
  const server = await serve(['--public-url', 'https://games.test/rps']);
  expect((await host(['--server', server.url])).link).toMatch(
    /^https:\/\/games\.test\/rps\/[a-z-]+$/,
  );
  const headers = { origin: 'https://games.test' };
  expect((await put(server.url + freshCode(), {}, { headers })).status).toBe(201);

  const ann = await host(['--public-url', `${server.url}ann`]);
  expect(ann.link).toContain(`${server.url}ann/`);
  const [, port] = await ann.sees(/does not reach this server.* Forward it to port (\d+)/);
  expect((await put(`http://127.0.0.1:${port}/${freshCode()}`)).status).toBe(403);
});
