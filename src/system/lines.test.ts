import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLines } from './lines.ts';

async function linesOf(bytes, chunkSize, limit) {
  const chunks = [];
  for (let at = 0; at < bytes.length; at += chunkSize)
    chunks.push(bytes.subarray(at, at + chunkSize));
  const lines = [];
  for await (const batch of readLines(chunks, limit)) lines.push(...batch);
  return lines;
}

test('lines come out the same whatever the encoding, line ends and chunks', async () => {
  const lines = fc.array(fc.string({ unit: fc.constantFrom('a', 'é', '🖖', ' '), maxLength: 8 }), {
    minLength: 1,
  });
  const ends = fc.constantFrom('\n', '\r\n', '\r');
  await fc.assert(
    fc.asyncProperty(
      lines,
      ends,
      fc.constantFrom('utf8', 'utf16le'),
      fc.nat(8),
      async (all, end, encoding, size) => {
        const bytes = Buffer.from(`\ufeff${all.join(end)}${end}`, encoding);
        const expected = all.map((text, index) => ({
          number: index + 1,
          text: text.length > 6 ? null : text,
        }));
        expect(await linesOf(bytes, size + 1, 6)).toEqual(expected);
      },
    ),
  );
});
