import { expect, test } from 'vitest';
import { parseLink } from './link.ts';

test.each([
  ['Games.test/Class/7B/Maple-Otter-LUNCH/', 'http://games.test/Class/7B/maple-otter-lunch'],
  ['HTTPS://GAMES.TEST/CLASS/MAPLE-OTTER-LUNCH', 'https://games.test/class/maple-otter-lunch'],
])("a server's path keeps its case, unless all is in capitals: %s", (typed, link) => {
  expect(parseLink(typed)).toBe(link);
});
