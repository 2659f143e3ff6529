import type { JSX } from 'preact';
import { t } from '../../../platform/i18n';
import { Checkbox } from '../../../ui/checkbox';
import type { ViewProps } from '../../../ui/view-props';

export function PromptsCard({
  settings,
  onChange,
}: Pick<ViewProps, 'settings' | 'onChange'>): JSX.Element {
  return (
    <section class="card">
      <h2>{t('prompts')}</h2>
      <Checkbox
        label={t('answerPrompts')}
        help={t('answerPromptsHelp')}
        checked={settings.answerPrompts}
        onChange={(answerPrompts) => onChange({ kind: 'set', values: { answerPrompts } })}
      />
      <Checkbox
        label={t('modalNotice')}
        help={t('modalNoticeHelp')}
        checked={settings.modalNotice}
        onChange={(modalNotice) => onChange({ kind: 'set', values: { modalNotice } })}
      />
    </section>
  );
}
