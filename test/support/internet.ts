// Three machines, as network namespaces. `home` and `away` reach the `relay`, and nothing else.
// The relay is a tunnel provider: sshd takes a forwarding, and caddy puts TLS in front of it.

import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { ALONE, startCaddy } from './caddy.ts';
import { eventually, launch, scratch } from './janken.ts';
import { findProgram } from './programs.ts';

export const RELAY = '198.51.100.1';
/** The provider's names are addresses, which need no resolver, and are as many origins. */
const NAMES = [1, 2, 3, 4];

/** Each machine as the words that run a program on it. Null where this user may not. */
function connectMachines(ip) {
  const [relay, home, away] = ['relay', 'home', 'away'].map(
    (each) => `janken-${process.pid}-${each}`,
  );
  if (spawnSync(ip, ['netns', 'add', relay]).status !== 0) return null;
  onTestFinished(
    () => void [relay, home, away].map((name) => spawnSync(ip, ['netns', 'delete', name])),
  );
  const steps = [home, away].flatMap((name, at) => [
    `netns add ${name}`,
    `-n ${relay} link add eth${at} type veth peer name eth0 netns ${name}`,
    `-n ${relay} address add 10.${at}.0.1/24 dev eth${at}`,
    `-n ${relay} link set eth${at} up`,
    `-n ${name} address add 10.${at}.0.2/24 dev eth0`,
    // Or an IPv6 address comes a second later, and Chromium drops all that it is loading.
    `-n ${name} link set eth0 addrgenmode none`,
    `-n ${name} link set eth0 up`,
    `-n ${name} link set lo up`,
    `-n ${name} route add default via 10.${at}.0.1`,
  ]);
  const names = NAMES.map((name) => `-n ${relay} address add 198.51.100.${name}/32 dev lo`);
  for (const step of [...steps, ...names, `-n ${relay} link set lo up`])
    execFileSync(ip, step.split(' '));
  const on = (name) => [ip, 'netns', 'exec', name];
  return { relay: on(relay), home: on(home), away: on(away) };
}

async function startSshd([program, ...words], folder) {
  for (const key of ['host-key', 'key'])
    execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', join(folder, key)]);
  // sshd will not start without it, and only its service makes it.
  mkdirSync('/run/sshd', { recursive: true });
  const options = [
    `HostKey=${folder}/host-key`,
    `AuthorizedKeysFile=${folder}/key.pub`,
    'StrictModes=no',
    'PidFile=none',
    'PasswordAuthentication=no',
  ].flatMap((option) => ['-o', option]);
  const sshd = launch(program, [
    ...words,
    findProgram('sshd'),
    '-De',
    '-f',
    '/dev/null',
    ...options,
  ]);
  await sshd.sees(/Server listening/);
  return sshd;
}

export async function internet(ip) {
  const machines = connectMachines(ip);
  if (!machines) return null;
  const folder = scratch();
  const sites = NAMES.map((name) => `198.51.100.${name} {\nreverse_proxy 127.0.0.1:900${name}\n}`);
  const [sshd, { authority }] = await Promise.all([
    startSshd(machines.relay, folder),
    startCaddy(
      [...machines.relay, findProgram('caddy')],
      `{\n${ALONE}\n}\n${sites.join('\n')}`,
      NAMES.length,
    ),
  ]);
  for (const [program, ...words] of [machines.home, machines.away]) {
    const link = () => String(execFileSync(program, [...words, ip, 'link', 'show', 'eth0']));
    await eventually(() => expect(link()).toContain('state UP'));
  }
  const login = `-F /dev/null -i key -o UserKnownHostsFile=hosts -o StrictHostKeyChecking=no`;
  const forwarding = '-o ExitOnForwardFailure=yes -R 900$name:127.0.0.1:{port}';
  const ssh = `ssh ${login} ${forwarding} ${RELAY} "echo https://198.51.100.$name; cat"`;
  const useName = (name) => writeFileSync(join(folder, 'name'), `${name}`);
  useName(1);
  return {
    ...machines,
    folder,
    sshd,
    authority,
    /** For the next tunnel. */
    useName,
    /** For `--tunnel`. Its process id is in the folder's `pid`. */
    command: `cd ${folder}; echo $$ > pid; name=$(cat name); exec ${ssh}`,
  };
}
