import jsQR from 'jsqr';
import picocolors from 'picocolors';
import { expect, test } from 'vitest';
import { host } from '../../../test/support/online.ts';
import { showQr } from './qr.ts';

const SCALE = 4;
const LONGEST = 'http://192.168.100.100:54321/alphabet-antelope-aquarium-asteroid';

/** What a camera reads in rows of modules, and the light margin on each side of it. */
function scan(rows) {
  const [width, height] = [rows[0].length * SCALE, rows.length * SCALE];
  const pixels = Uint8ClampedArray.from({ length: width * height * 4 }, (_, index) => {
    const [x, y] = [(index >> 2) % width, (index >> 2) / width];
    return rows[Math.floor(y / SCALE)][Math.floor(x / SCALE)] ? 0 : 255;
  });
  const margins = [rows, rows.toReversed()].map((turned) =>
    turned.findIndex((row) => row.includes(true)),
  );
  const top = rows[margins[0]];
  margins.push(top.indexOf(true), top.toReversed().indexOf(true));
  return { text: jsQR(pixels, width, height)?.data, margin: Math.min(...margins) };
}

function inAscii(link, columns) {
  const lines = [];
  const capabilities = { live: true, unicode: false, paint: picocolors.createColors(false) };
  showQr({ capabilities, columns, verbatim: (line) => lines.push(line) }, link);
  return lines.map((line) => line.match(/../g).map((pair) => pair === '  '));
}

test("a host's QR code reads as its link, inside a margin of 4", async () => {
  const { stdout, link } = await host();
  const rows = stdout
    .match(/^█[█▄▀ ]+$/gm)
    .flatMap((line) => ['▄ ', '▀ '].map((dark) => [...line].map((cell) => dark.includes(cell))));
  expect(scan(rows)).toEqual({ text: link, margin: 4 });
});

test('without Unicode the longest link fits 80 columns, in capitals', () => {
  expect(scan(inAscii(LONGEST, 100))).toEqual({ text: LONGEST, margin: 4 });
  expect(scan(inAscii(LONGEST, 80))).toEqual({ text: LONGEST.toUpperCase(), margin: 4 });
});

test("a server's own path is never put in capitals", () => {
  expect(inAscii(LONGEST.replace('/alpha', '/x/alpha'), 80)).toEqual([]);
});
