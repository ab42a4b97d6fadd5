// Draws the home-screen icons from the page's own scissors hand, with Chromium. They are committed,
// so that a build needs no browser. Usage: node scripts/draw-icons.js PATH-TO-CHROMIUM
import { join } from 'node:path';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { fail, root } from './checkout.js';

// Android may crop a maskable icon to a circle of 80%, and iOS rounds the corners itself.
const ICONS = [
  { name: '192', size: 192, corner: 22, hand: 80 },
  { name: '512', size: 512, corner: 22, hand: 80 },
  { name: 'maskable', size: 512, corner: 0, hand: 68 },
  { name: 'apple', size: 180, corner: 0, hand: 78 },
];

const DRAW = `
  import { h, render } from 'preact';
  import { HandArt } from './src/web/components/hand-art.tsx';
  render(h(HandArt, { name: 'scissors' }), document.querySelector('div'));`;

const executablePath = process.argv[2] ?? fail('name the path of a Chromium to draw with.');
const { outputFiles } = await build({
  stdin: { contents: DRAW, resolveDir: root },
  bundle: true,
  write: false,
});
const browser = await chromium.launch({ executablePath });
for (const { name, size, corner, hand } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent('<div></div>');
  for (const sheet of ['base.css', 'art.css'])
    await page.addStyleTag({ path: join(root, 'src', 'web', 'styles', sheet) });
  await page.addStyleTag({
    content: `
      html, body { background: none }
      div { display: grid; place-items: center; height: 100vh; --sleeve: var(--card) }
      div { border-radius: ${corner}%; background: var(--accent) }
      svg { height: ${hand}vh; rotate: -12deg }`,
  });
  await page.addScriptTag({ content: outputFiles.map(({ text }) => text).join('') });
  const path = join(root, 'src', 'web', 'icons', `janken-${name}.png`);
  await page.screenshot({ path, omitBackground: true });
}
await browser.close();
