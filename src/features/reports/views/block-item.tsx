import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { t } from '../../../platform/i18n';
import { isFramed, type BlockReport } from '../../../protocol/report';
import { SCOPES } from '../../../storage/rules/key';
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

/** Two lines, which open when it is chosen to give all its reasons and the ways to keep it. */
export function BlockItem({ block, isChosen, onChoose, actions }: Props): JSX.Element {
  const textId = useId();
  const { id, name, restored } = block;
  const pattern = block.reasons.find(({ code }) => code === 'likePicture')?.detail;
  const reasons = block.reasons.map(({ code, detail }) => t(`reason_${code}`, detail ?? ''));
  const facts = [
    t(`region_${block.region}`),
    t('size', formatCount(block.width), formatCount(block.height)),
    block.allowed && t('allowed'),
    isChosen && counted('words', block.words),
    isChosen ? counted('elements', block.elements) : reasons[0],
  ];
  const hasControls = isChosen && !isFramed(block);
  function leaveRow(act: () => void): void {
    document.getElementById(textId)?.closest<HTMLElement>('.rows')?.focus();
    act();
  }
  return (
    <li
      id={`block-${id}`}
      class={['block', restored && 'restored', isChosen && 'chosen'].filter(Boolean).join(' ')}
    >
      <div class="row">
        <button
          id={textId}
          class="summary choose"
          title={t('revealHelp')}
          aria-expanded={isChosen}
          onClick={() => onChoose(id)}
        >
          <span class="excerpt" dir="auto">
            {name}
          </span>
          <span class="muted">{facts.filter(Boolean).join(' · ')}</span>
        </button>
        {/* One button for both actions, so that it keeps the keyboard focus. */}
        <button
          class="button"
          aria-describedby={textId}
          onClick={() => actions.ask({ type: 'set-restored', id, restored: !restored })}
        >
          {t(restored ? 'hideAgain' : 'restore')}
        </button>
      </div>
      {isChosen && (
        <ul class="reasons" aria-label={t('reasons')}>
          {reasons.map((reason, index) => (
            <li key={index}>{reason}</li>
          ))}
        </ul>
      )}
      {hasControls && pattern && (
        <ConfirmButton
          look="link"
          label={t('forgetPicture')}
          confirmation={t('forgetPictureConfirm')}
          subject={name}
          describedBy={textId}
          onConfirm={() => leaveRow(() => actions.forgetPattern(pattern))}
        />
      )}
      {hasControls && block.category !== 'custom' && (
        <p class="keep muted">
          <span aria-hidden="true">{t('alwaysKeep')}</span>
          {SCOPES.map((scope) => {
            const preview = (): void => actions.preview(id, scope);
            return (
              <button
                key={scope}
                class="link"
                aria-label={t('keepScope', t(`scope_${scope}`))}
                aria-describedby={textId}
                onFocus={preview}
                onPointerEnter={preview}
                onClick={() => leaveRow(() => actions.ask({ type: 'keep', id, scope }))}
              >
                {t(`scope_${scope}`)}
              </button>
            );
          })}
        </p>
      )}
    </li>
  );
}
