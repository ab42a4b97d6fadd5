import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../components/dialog.tsx';

/** Says that the computer's next hand is fixed, and shows the seal to whoever asks. */
export function SealMark({ name, seal }: { name: string; seal: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="fair" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M8 11V8a4 4 0 0 1 8 0v3" />
          <path d="M6 11h12v9H6z" fill="currentColor" />
        </svg>
        Hand sealed
      </button>
      {isOpen && (
        <Dialog
          title={`${name} has chosen already`}
          closeLabel="Close"
          onClose={() => setOpen(false)}
        >
          <p>
            This is the seal of its next hand. It gives nothing away, and no other hand fits it.
          </p>
          <p class="proof">
            <code>{seal}</code>
          </p>
          <p class="hint">
            After you play, “Fair” beside the round works the same seal out again. If you reload or
            change the game first, it chooses and seals afresh.
          </p>
        </Dialog>
      )}
    </>
  );
}
