import { wordlist } from '@scure/bip39/wordlists/english.js';
import type { Random } from '../../common/random.ts';

/** Three of BIP-39's 2,048 distinct English words: 33 bits that can be said over a call. */
export function drawCode(random: Random): string {
  return Array.from({ length: 3 }, () => wordlist[random.below(wordlist.length)]).join('-');
}
