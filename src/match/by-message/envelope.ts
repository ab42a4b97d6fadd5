// What carries a message through a chat: "janken", the version, the step's letter, the length,
// the content and a checksum. It is all letters and digits, so whatever else a chat adds can go.

import { JankenError } from '../../common/errors.ts';
import { sha256Hex } from '../../record/seal.ts';
import { isPrintable, quote } from '../../text/quoting.ts';

const VERSION = 1;
const LENGTH_DIGITS = 3;
const CHECKSUM_DIGITS = 8;
export const MAX_PASTE_LENGTH = 100_000;
/** More are not looked at, since each costs a hash. */
const MAX_CANDIDATES = 50;

export const STEPS = ['challenge', 'answer', 'reveal'] as const;
export type Step = (typeof STEPS)[number];

export interface Envelope {
  readonly step: Step;
  readonly content: string;
  /** The whole message, as it was sent. */
  readonly text: string;
}

export type Unreadable = 'no-message' | 'damaged' | 'newer' | 'too-long';

function checksumOf(text: string): string {
  return sha256Hex(text).slice(0, CHECKSUM_DIGITS);
}

export function enclose(step: Step, content: string): string {
  const length = content.length.toString(32).padStart(LENGTH_DIGITS, '0');
  const text = `janken${VERSION}${step[0]}${length}${content}`;
  return text + checksumOf(text);
}

function envelopeAt(letters: string, start: number, step: Step): Envelope | undefined {
  const contentStart = start + `janken${VERSION}c`.length + LENGTH_DIGITS;
  const length = Number.parseInt(letters.slice(contentStart - LENGTH_DIGITS, contentStart), 32);
  const content = letters.slice(contentStart, contentStart + length);
  const text = enclose(step, content);
  return letters.startsWith(text, start) ? { step, content, text } : undefined;
}

/** The message in a paste. Of several, as where a reply quotes the last one, the latest step. */
export function findEnvelope(pasted: string): Envelope | Unreadable {
  if (pasted.length > MAX_PASTE_LENGTH) return 'too-long';
  const plain = pasted
    .normalize('NFKC')
    .toLowerCase()
    .replace(/%(?:0a|0d|20|23|3e)|&(?:gt|nbsp|shy|#\d+);|<w?br ?\/?>/g, ' ');
  // A length starts with 0 or 1, which tells a message from "janken 1 round".
  const letters = plain.replace(/[^a-z0-9]/g, '');
  const starts = [...letters.matchAll(/janken1([car])[01]/g)].slice(-MAX_CANDIDATES).reverse();
  for (const step of [...STEPS].reverse()) {
    const candidates = starts.filter(([, letter]) => letter === step[0]);
    for (const { index } of candidates) {
      const envelope = envelopeAt(letters, index, step);
      if (envelope) return envelope;
    }
    if (candidates.length > 0) return 'damaged';
  }
  if (/janken(?:[2-9]|[1-9]\d+)[a-z][a-z0-9]{12}/.test(plain)) return 'newer';
  // A long run of letters and digits is most likely a message that has lost its start.
  return /janken1[a-z]|[a-z0-9]{40}/.test(plain) ? 'damaged' : 'no-message';
}

/** A message as a link to a page, if there is one. A fragment is never sent to the server. */
export function asLink(message: string, page: string | undefined): string {
  return page === undefined ? message : `${page}#${message}`;
}

function parsePage(typed: string): string | undefined {
  try {
    const url = new URL(typed);
    if (!/^https?:$/.test(url.protocol) || url.username || url.password) return undefined;
    return isPrintable(typed) ? url.origin + url.pathname + url.search : undefined;
  } catch {
    return undefined;
  }
}

/** The page that a pasted link leads to, without a chat's tracking, for the reply to lead to. */
export function pageOfLink(pasted: string): string | undefined {
  const [, page] =
    /(https?:\/\/[^\s#?<>()[\]]{1,300})(?:\?[^\s#]{0,500})?#janken/i.exec(pasted) ?? [];
  return page && parsePage(page);
}

export function checkPage(typed: string): string {
  const isBare = /^[\w-]+(\.[\w-]+)+(\/|$)/.test(typed);
  const page = parsePage(isBare ? `https://${typed}` : typed);
  if (page) return page;
  throw new JankenError(
    `${quote(typed)} is not the address of a page. Give one such as https://example.org/janken/.`,
  );
}
