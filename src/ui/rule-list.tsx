import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { t } from '../platform/i18n';
import type { Rule } from '../storage/rules/rule';
import './rule-list.css';

interface Props {
  rules: Pick<Rule, 'id' | 'action' | 'label'>[];
  onRemove: (id: string) => void;
}

export function RuleList({ rules, onRemove }: Props): JSX.Element {
  const prefix = useId();
  return (
    <ul class="rule-list">
      {rules.map(({ id, action, label }, index) => (
        <li key={id} class="row">
          <p id={`${prefix}-${index}`} class="truncated">
            <strong>{t(`rule_${action}`)}</strong> <bdi>{label || t('noText')}</bdi>
          </p>
          <button
            class="button"
            aria-describedby={`${prefix}-${index}`}
            onClick={() => onRemove(id)}
          >
            {t('removeRule')}
          </button>
        </li>
      ))}
    </ul>
  );
}
