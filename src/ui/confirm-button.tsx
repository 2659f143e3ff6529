import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../platform/i18n';
import './confirm-button.css';

interface Props {
  label: string;
  /** The label of the button that goes ahead. */
  confirmation: string;
  /** What would be lost, such as a page's title. */
  subject?: string;
  look?: 'button' | 'link';
  describedBy?: string;
  onConfirm: () => void;
}

function Question({
  label,
  confirmation,
  subject,
  onConfirm,
  onClose,
}: Props & { onClose: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  function confirm(): void {
    dialog.current?.close();
    onConfirm();
  }
  return (
    <dialog
      ref={dialog}
      class="confirm"
      role="alertdialog"
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-text`}
      onClose={onClose}
    >
      <h2 id={`${id}-title`}>{t('confirmTitle', label)}</h2>
      <div id={`${id}-text`}>
        {subject && (
          <p class="truncated">
            <bdi>{subject}</bdi>
          </p>
        )}
        <p class="muted">{t('cannotBeUndone')}</p>
      </div>
      <div class="buttons">
        {/* First, so that it has the focus and a repeated key deletes nothing. */}
        <button class="button" onClick={() => dialog.current?.close()}>
          {t('cancel')}
        </button>
        <button class="button danger" onClick={confirm}>
          {confirmation}
        </button>
      </div>
    </dialog>
  );
}

/** For what cannot be undone: it asks in a dialog first. */
export function ConfirmButton(props: Props): JSX.Element {
  const { label, look = 'button', describedBy } = props;
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button
        class={look}
        aria-haspopup="dialog"
        aria-describedby={describedBy}
        onClick={() => setAsking(true)}
      >
        {label}
      </button>
      {isAsking && <Question {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
