import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  label: string;
  /** Replaces the label after the first press. */
  confirmation: string;
  onConfirm: () => void;
}

/** For what cannot be undone: it acts on the second press in a row. */
export function ConfirmButton({ label, confirmation, onConfirm }: Props): JSX.Element {
  const [isArmed, setArmed] = useState(false);
  function press(): void {
    setArmed(!isArmed);
    if (isArmed) onConfirm();
  }
  return (
    <button
      class={isArmed ? 'button danger' : 'button'}
      aria-live="polite"
      onClick={press}
      onBlur={() => setArmed(false)}
    >
      {isArmed ? confirmation : label}
    </button>
  );
}
