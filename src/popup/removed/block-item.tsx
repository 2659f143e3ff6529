import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { BlockReport } from '../../core/report/report';
import { t } from '../../platform/i18n';
import type { TabRequest } from '../../platform/messages';
import { formatCount } from '../../ui/format';
import { counted } from '../counted';
import './block-item.css';

interface Props {
  block: BlockReport;
  isChosen: boolean;
  onChoose: (id: number) => void;
  onRequest: (request: TabRequest) => void;
}

export function BlockItem({ block, isChosen, onChoose, onRequest }: Props): JSX.Element {
  const textId = useId();
  const { id, excerpt, restored } = block;
  const facts = [
    t(`region_${block.region}`),
    t('size', formatCount(block.width), formatCount(block.height)),
    block.words > 0 ? counted('words', block.words) : counted('elements', block.elements),
    ...(block.allowed ? [t('allowed')] : []),
  ];
  return (
    <li
      id={`block-${id}`}
      class={['block', restored && 'restored', isChosen && 'chosen'].filter(Boolean).join(' ')}
    >
      <div class="row">
        <button id={textId} class="choose" title={t('revealHelp')} onClick={() => onChoose(id)}>
          <span class={excerpt ? 'excerpt' : 'excerpt empty'} dir="auto">
            {excerpt || t('noText')}
          </span>
          <span class="muted">{facts.join(' · ')}</span>
        </button>
        {/* One button for both actions, so that it keeps the keyboard focus. */}
        <button
          class="button"
          aria-describedby={textId}
          onClick={() => onRequest({ type: 'set-restored', id, restored: !restored })}
        >
          {t(restored ? 'hideAgain' : 'restore')}
        </button>
      </div>
      <ul class="reasons" aria-label={t('reasons')}>
        {block.reasons.map(({ code, detail }, index) => (
          <li key={index}>{t(`reason_${code}`, detail ?? '')}</li>
        ))}
      </ul>
      {block.category !== 'custom' && (
        <button
          class="link"
          aria-describedby={textId}
          onClick={({ currentTarget }) => {
            currentTarget.closest<HTMLElement>('.rows')?.focus();
            onRequest({ type: 'keep', id });
          }}
        >
          {t('alwaysKeep')}
        </button>
      )}
    </li>
  );
}
