import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMANDS } from '../src/cli/args/command-table.ts';
import { FLAGS } from '../src/cli/args/flags.ts';
import { launch, ROOT } from './support/janken.ts';

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`),
].filter((page) => page.endsWith('.md'));
const read = (page) => readFileSync(join(ROOT, page), 'utf8');

test('the commands page has every command and flag', () => {
  const page = read('docs/commands.md');
  const names = [
    ...COMMANDS.map(({ name }) => `janken ${name}`),
    ...Object.keys(FLAGS).map((name) => `--${name}`),
  ];
  expect(names.filter((name) => !page.includes(name))).toEqual([]);
});

test('every link leads somewhere', () => {
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!http)([^)#]+)/g)].map(([, target]) =>
      join(ROOT, dirname(page), target),
    ),
  );
  expect(links.length).toBeGreaterThan(0);
  expect(links.filter((path) => !existsSync(path))).toEqual([]);
});

test("the library page's example prints what it says", async () => {
  const [, code] = /```js\n(.*?)```/s.exec(read('docs/library.md'));
  const { stdout, stderr } = await launch(process.execPath, ['--input-type=module', '-e', code])
    .ended;
  expect(stdout.trim().split('\n'), stderr).toEqual(
    [...code.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, said]) => said),
  );
});
