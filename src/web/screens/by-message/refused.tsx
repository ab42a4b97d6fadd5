import type { JSX } from 'preact';

import { explainRefusal, type Refusal } from '../../../messages/by-message.ts';
import { LinkButtons } from '../../components/invitation.tsx';
import { thisPage } from '../../state/mailbox.ts';
import { MatchList } from './match-list.tsx';
import { PasteBox } from './paste-box.tsx';
import type { Go } from './view.ts';

interface RefusedProps {
  readonly refusal: Refusal;
  readonly text?: string | undefined;
  readonly go: Go;
}

/** Why a message is not taken, and the way on. */
export function Refused({ refusal, text, go }: RefusedProps): JSX.Element {
  const { headline, detail } = explainRefusal(refusal);

  const isElsewhere = refusal.reason === 'elsewhere';
  return (
    <>
      <section class="card invitation outgoing">
        <div role="alert">
          <h2>{headline}</h2>
          <p>{detail}</p>
        </div>
        {isElsewhere && (
          <p class="hint">
            A chat’s built-in browser, your own browser and a home-screen app each keep their own
            matches. Choose “Open in browser” in the chat’s menu, or copy this link and paste it
            into the Message tab there. In a terminal, it goes after <code>janken reply</code>.
          </p>
        )}
        {(isElsewhere || refusal.reason === 'own') && text && (
          <LinkButtons link={`${thisPage()}#${text}`} leadsWithShare={!isElsewhere} />
        )}
      </section>
      <PasteBox label="Got a message from a friend?" go={go} />
      <button type="button" onClick={() => go({ kind: 'start' })}>
        New challenge
      </button>
      <MatchList />
    </>
  );
}
