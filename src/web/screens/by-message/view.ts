// What the Message tab shows, and how that follows from the address.

import { pageOfLink } from '../../../match/by-message/envelope.ts';
import { receive } from '../../../match/by-message/exchange.ts';
import { isSettled } from '../../../match/by-message/mailbox.ts';
import type { Challenge, Sent } from '../../../match/by-message/message.ts';
import { CLAIM_REPLACED, describeRepeat, type Refusal } from '../../../messages/by-message.ts';
import { mailbox } from '../../state/mailbox.ts';

export type View =
  | { readonly kind: 'start' }
  | { readonly kind: 'refused'; readonly refusal: Refusal; readonly pasted: string }
  | { readonly kind: 'challenged'; readonly challenge: Sent<Challenge>; readonly page?: string }
  | {
      readonly kind: 'match';
      readonly id: string;
      readonly notice?: string;
      /** Whether the result is news, and so is played out. */
      readonly isNew?: boolean;
    };

export type Go = (view: View) => void;

export function viewOfPaste(pasted: string): View {
  const receipt = receive(mailbox, pasted);
  if (receipt.kind === 'refused') return { ...receipt, pasted };
  // The challenger's secret is with the page that their link names, so the answer must lead there.
  if (receipt.kind === 'challenged') return { ...receipt, page: pageOfLink(pasted) };
  const { match } = receipt;
  if (receipt.kind === 'repeat')
    return { kind: 'match', id: match.id, notice: describeRepeat(isSettled(match)) };
  return {
    kind: 'match',
    id: match.id,
    isNew: true,
    notice: match.isClaimed ? CLAIM_REPLACED : '',
  };
}

export function viewOfAddress(): View {
  const [, isOurs, id] = /^(#message)(?:\/(\w+))?$/.exec(location.hash) ?? [];
  if (!isOurs) return viewOfPaste(location.href);
  return id && mailbox.find(id) ? { kind: 'match', id } : { kind: 'start' };
}

/** A refused link stays in the address bar, for "Open in browser" to take along. */
export function addressOf(view: View): string {
  if (view.kind === 'refused') return location.hash;
  if (view.kind === 'challenged') return `#${view.challenge.text}`;
  return view.kind === 'match' ? `#message/${view.id}` : '#message';
}
