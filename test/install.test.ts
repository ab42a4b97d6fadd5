import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { launch, ROOT, scratch } from './support/janken.ts';
import { describeWith } from './support/programs.ts';

const SLOW = 180_000;

function freshCopy() {
  const copy = join(scratch(), 'a clone');
  const made = ['node_modules', 'dist', '.git', '.cache'];
  cpSync(ROOT, copy, { recursive: true, filter: (path) => !made.includes(relative(ROOT, path)) });
  return copy;
}

async function run(program, args, cwd, input = '') {
  const running = launch(program, args, { cwd, env: { JANKEN_HOME: scratch(), npm_config_prefer_offline: 'true' } });
  running.child.stdin.end(input);
  const result = await running.ended;
  expect(result.status, result.stdout + result.stderr).toBe(0);
  return result;
}

async function expectWorkingInstall(source) {
  const project = scratch();
  writeFileSync(join(project, 'package.json'), '{"type":"module"}');
  await run('npm', ['install', source], project);
  const { stdout } = await run(join(project, 'node_modules/.bin/janken'), ['watch', '2', '5'], project);
  expect(stdout).toContain('The winner is player 1!');

  const use = `import { playMatch } from 'janken';\nconst match = playMatch({ bots: ['rock', 'paper'] });\n`;
  writeFileSync(join(project, 'use.js'), `${use}console.log(match.winner);`);
  expect((await run(process.execPath, ['use.js'], project)).stdout).toBe('2\n');
  writeFileSync(join(project, 'use.ts'), `${use}// @ts-expect-error\nconst winner: string = match.winner;`);
  await run(join(ROOT, 'node_modules/.bin/tsc'), ['--strict', '--noEmit', '--module', 'nodenext', 'use.ts'], project);
}

test("npm start sets up only what is stale, and runs in the caller's folder", { timeout: SLOW }, async () => {
  const copy = freshCopy();
  const npmStart = (input) =>
    run('npm', ['start', '--silent', '--', '--rules', 'forest.yaml', '--json'], join(copy, 'examples'), input);

  const first = await npmStart('bear\n');
  expect(first.stderr).toMatch(/installing.*building/s);
  expect(JSON.parse(first.stdout).rules.name).toBe('forest');
  expect(existsSync(join(copy, 'node_modules', 'vitest'))).toBe(false);
  expect((await npmStart()).stderr).not.toMatch(/installing|building/);
  appendFileSync(join(copy, 'src', 'index.ts'), '\n');
  expect((await npmStart()).stderr).toMatch(/^janken: building/);
});

test('a packed tarball installs', { timeout: SLOW }, async () => {
  const folder = scratch();
  await run('npm', ['pack', '--pack-destination', folder], ROOT);
  await expectWorkingInstall(join(folder, readdirSync(folder)[0]));
});

describeWith('git', 'a git URL', () => {
  test('installs', { timeout: SLOW }, async () => {
    const copy = freshCopy();
    const git = (...args) =>
      execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], { cwd: copy });
    git('init', '--quiet');
    git('add', '.');
    git('commit', '--quiet', '--no-gpg-sign', '--message', 'All');
    await expectWorkingInstall(`git+${pathToFileURL(copy).href}`);
  });
});
