import type { JSX } from 'preact';
import { LinkButtons, QrCode } from '../../components/invitation.tsx';

const NEARBY = /^(localhost$|127\.|10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|\[)|\.local$/;

/** A message of ours, ready for a chat. */
export function Outgoing(props: { title: string; link: string; note: string }): JSX.Element {
  const { title, link, note } = props;
  const hint = NEARBY.test(new URL(link, location.href).hostname)
    ? 'Beyond this network the link will not open, but it can be pasted into any janken.'
    : '';
  return (
    <section class="card invitation outgoing">
      <div role="status">
        <h2>{title}</h2>
      </div>
      <LinkButtons link={link} leadsWithShare hint={hint} />
      <p>{note}</p>
      <details>
        <summary class="hint">Side by side? Show a QR code</summary>
        <QrCode text={link} />
      </details>
    </section>
  );
}
