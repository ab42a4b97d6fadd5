import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addressesIn, outerAddressesIn } from './addresses.ts';

test.each([
  ['\x1b[32mhttps://A.test\x1b[0m', ['https://a.test/']],
  ['|  https://a.test   |', ['https://a.test/']],
  ['Visit <https://a.test:8443/Games>.', ['https://a.test:8443/Games/']],
  ['{"url":"https://a.test"} or http://[::2]:81.', ['https://a.test/', 'http://[::2]:81/']],
  ['https://a.test -> http://localhost:7447', ['https://a.test/']],
  ['url:http://127.0.0.1:7447] or http://127.0.0.1:8000', ['http://127.0.0.1:8000/']],
  ['http://127.0.0.1:7447', ['http://127.0.0.1:7447/']],
  ['ftp://a.test https:// http://a.test:99999', []],
])('the addresses in %j', (line, addresses) => {
  expect(outerAddressesIn(line, new URL('http://127.0.0.1:7447/'))).toEqual(addresses);
});

test('an address is found in any noise, and whatever is found is safe to print', () => {
  const piece = fc.oneof(
    fc.constantFrom(
      'http://',
      'https://',
      '\x1b[',
      '\x1b]8;;',
      '\x07',
      '.',
      '/',
      ':',
      '%',
      '@',
      '[',
    ),
    fc.string({ unit: 'binary', maxLength: 4 }),
    fc.domain(),
  );
  const noise = fc.array(piece).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(noise, fc.domain(), (after, name) => {
      const [first, ...others] = addressesIn(`at https://${name}.test ${after}`);
      expect(first).toBe(`https://${name}.test/`);
      for (const address of others) expect(address).toMatch(/^https?:\/\/[!-~]+\/$/);
    }),
  );
});
