import type { JSX } from 'preact';
import { isFocusCategory } from '../../../engine/verdict';
import { t } from '../../../platform/i18n';
import type { PageReport } from '../../../protocol/report';
import { sparedFor, type Settings } from '../../../storage/settings/settings';
import type { Actions } from '../../../ui/popup-actions';
import { RuleList } from '../../../ui/rule-list';

interface Props {
  site: string;
  rules: PageReport['rules'];
  settings: Settings;
  actions: Actions;
}

/** The site's rules, and the categories that are switched off for it. */
export function SiteChoices({ site, rules, settings, actions }: Props): JSX.Element | null {
  const spared = sparedFor(settings, site);
  if (rules.length + spared.length === 0) return null;
  return (
    <details class="category site-choices" open>
      <summary>
        {t('siteChoices')} <span class="count">{rules.length + spared.length}</span>
      </summary>
      <RuleList rules={rules} onRemove={(id) => actions.removeRule(site, id)} />
      <ul class="rule-list">
        {spared.map((category) => (
          <li key={category} class="row">
            <p id={`spared-${category}`} class="truncated">
              <strong>{t('rule_keep')}</strong> {t(`category_${category}`)}{' '}
              {isFocusCategory(category) && <span class="muted">{t('focusOnly')}</span>}
            </p>
            <button
              class="button"
              aria-describedby={`spared-${category}`}
              onClick={() =>
                actions.change({
                  kind: 'site-category',
                  site,
                  category,
                  hides: settings.categories[category] === false || null,
                })
              }
            >
              {t('hideHere')}
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}
