import type { JSX } from 'preact';
import { t } from '../../../platform/i18n';
import type { PromptReport } from '../../../protocol/report';
import './prompt-notes.css';

/** What became of the page's consent prompts and nags, a line for each kind and outcome. */
export function PromptNotes({ prompts }: { prompts: PromptReport[] }): JSX.Element | null {
  const keys = new Set(prompts.map(({ kind, outcome }) => keyOf(kind, outcome)));
  if (keys.size === 0) return null;
  return (
    <ul class="prompt-notes" aria-label={t('prompts')}>
      {[...keys].map((key) => (
        <li key={key}>{t(key)}</li>
      ))}
    </ul>
  );
}

function keyOf(
  kind: PromptReport['kind'],
  outcome: PromptReport['outcome'],
): `prompt_${'refused' | 'closed' | `${typeof kind}_${'hidden' | 'kept'}`}` {
  return outcome === 'refused' || outcome === 'closed'
    ? `prompt_${outcome}`
    : `prompt_${kind}_${outcome}`;
}
