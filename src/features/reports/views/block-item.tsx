import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { t } from '../../../platform/i18n';
import { isFramed, type BlockReport } from '../../../protocol/report';
import { ConfirmButton } from '../../../ui/confirm-button';
import { counted } from '../../../ui/counted';
import { formatCount } from '../../../ui/format';
import type { Actions } from '../../../ui/popup-actions';
import './block-item.css';

interface Props {
  block: BlockReport;
  isChosen: boolean;
  onChoose: (id: number) => void;
  actions: Actions;
}

export function BlockItem({ block, isChosen, onChoose, actions }: Props): JSX.Element {
  const textId = useId();
  const { id, excerpt, restored } = block;
  const pattern = block.reasons.find(({ code }) => code === 'likePicture')?.detail;
  const facts = [
    t(`region_${block.region}`),
    t('size', formatCount(block.width), formatCount(block.height)),
    block.words > 0 ? counted('words', block.words) : counted('elements', block.elements),
    ...(block.allowed ? [t('allowed')] : []),
  ];
  const framed = isFramed(block);
  function leaveRow(act: () => void): void {
    document.getElementById(textId)?.closest<HTMLElement>('.rows')?.focus();
    act();
  }
  const summary = (
    <>
      <span class={excerpt ? 'excerpt' : 'excerpt empty'} dir="auto">
        {excerpt || t('noText')}
      </span>
      <span class="muted">{facts.join(' · ')}</span>
    </>
  );
  return (
    <li
      id={`block-${id}`}
      class={['block', restored && 'restored', isChosen && 'chosen'].filter(Boolean).join(' ')}
    >
      <div class="row">
        {framed ? (
          <div id={textId} class="summary">
            {summary}
          </div>
        ) : (
          <button
            id={textId}
            class="summary choose"
            title={t('revealHelp')}
            onClick={() => onChoose(id)}
          >
            {summary}
          </button>
        )}
        {/* One button for both actions, so that it keeps the keyboard focus. */}
        <button
          class="button"
          aria-describedby={textId}
          onClick={() => actions.ask({ type: 'set-restored', id, restored: !restored })}
        >
          {t(restored ? 'hideAgain' : 'restore')}
        </button>
      </div>
      <ul class="reasons" aria-label={t('reasons')}>
        {block.reasons.map(({ code, detail }, index) => (
          <li key={index}>{t(`reason_${code}`, detail ?? '')}</li>
        ))}
      </ul>
      {!framed && pattern && (
        <ConfirmButton
          look="link"
          label={t('forgetPicture')}
          confirmation={t('forgetPictureConfirm')}
          subject={excerpt}
          describedBy={textId}
          onConfirm={() => leaveRow(() => actions.forgetPattern(pattern))}
        />
      )}
      {!framed && block.category !== 'custom' && (
        <button
          class="link"
          aria-describedby={textId}
          onClick={() => leaveRow(() => actions.ask({ type: 'keep', id }))}
        >
          {t('alwaysKeep')}
        </button>
      )}
    </li>
  );
}
