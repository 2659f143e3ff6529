import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { t } from '../platform/i18n';
import type { Rule } from '../storage/rules/rule';
import { ConfirmButton } from './confirm-button';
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
          <ConfirmButton
            label={t('removeRule')}
            confirmation={t('removeRuleConfirm')}
            subject={label}
            describedBy={`${prefix}-${index}`}
            onConfirm={() => onRemove(id)}
          />
        </li>
      ))}
    </ul>
  );
}
