import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { t } from '../platform/i18n';
import type { RuleReport } from '../protocol/report';
import { ConfirmButton } from './confirm-button';
import { formatCount } from './format';
import './rule-list.css';

/** Only a page knows what a rule matches. */
type Listed = Omit<RuleReport, 'matches'> & Partial<RuleReport>;

interface Props {
  rules: Listed[];
  onRemove: (id: string) => void;
}

function describeMatches(matches: number | null): string {
  if (matches === null) return t('ruleElsewhere');
  return matches === 0 ? t('ruleUnmatched') : t('ruleMatches', formatCount(matches));
}

function factsOf({ scope = 'site', page, matches }: Listed): string {
  const where = page === undefined ? t(`scope_${scope}`) : t('rulePage', page);
  return matches === undefined ? where : `${describeMatches(matches)} · ${where}`;
}

export function RuleList({ rules, onRemove }: Props): JSX.Element {
  const prefix = useId();
  return (
    <ul class="rule-list">
      {rules.map((rule, index) => (
        <li key={rule.id} class="row">
          <div id={`${prefix}-${index}`}>
            <p class="truncated">
              <strong>{t(`rule_${rule.action}`)}</strong> <bdi>{rule.label || t('noText')}</bdi>
            </p>
            <p class="muted truncated">{factsOf(rule)}</p>
          </div>
          <ConfirmButton
            label={t('removeRule')}
            confirmation={t('removeRuleConfirm')}
            subject={rule.label}
            describedBy={`${prefix}-${index}`}
            onConfirm={() => onRemove(rule.id)}
          />
        </li>
      ))}
    </ul>
  );
}
