import { Fragment, type JSX } from 'preact';
import { LEVELS, type Level } from '../../../common/level';
import { CATEGORIES_BY_LEVEL } from '../../../engine/verdict';
import { t } from '../../../platform/i18n';
import type { Rule } from '../../../storage/rules/rule';
import { levelFor, siteSettings } from '../../../storage/settings/settings';
import { AllowanceField } from '../../../ui/allowance-fields';
import { AllowedHosts } from '../../../ui/allowed-hosts';
import { Checkbox } from '../../../ui/checkbox';
import { ConfirmButton } from '../../../ui/confirm-button';
import { formatCount } from '../../../ui/format';
import { RuleList } from '../../../ui/rule-list';
import { SelectField } from '../../../ui/select-field';
import type { ViewProps } from '../../../ui/view-props';

interface Props extends ViewProps {
  site: string;
  rules: Rule[];
  /** Why its rules cannot be read. */
  error: string | undefined;
  isOpen: boolean;
  onToggle: (isOpen: boolean) => void;
}

function SiteForm({ site, rules, settings, onChange, ask }: Props): JSX.Element {
  const own = siteSettings(settings, site);
  return (
    <div class="site-form">
      <div class="fields">
        <SelectField<Level | null>
          label={t('siteLevel')}
          options={[
            [null, t('asDefault', t(`level_${settings.level}`))],
            ...LEVELS.map((level): [Level, string] => [level, t(`level_${level}`)]),
          ]}
          value={own.level ?? null}
          onChange={(level) => onChange({ kind: 'site-level', site, level })}
        />
        <AllowanceField settings={settings} site={site} onChange={onChange} />
      </div>
      {settings.blocking && (
        <>
          <Checkbox
            label={t('blockHere')}
            checked={own.blocking !== false}
            onChange={(blocks) => onChange({ kind: 'site-blocking', site, blocks })}
          />
          <AllowedHosts settings={settings} site={site} onChange={onChange} />
        </>
      )}
      {CATEGORIES_BY_LEVEL.map(([level, categories]) => (
        <Fragment key={level}>
          <h2>{t(`hides_${level}`)}</h2>
          {level === 'focus' && levelFor(settings, site) !== 'focus' && (
            <p class="muted">{t('notInFocus')}</p>
          )}
          <div class="fields">
            {categories.map((category) => (
              <SelectField<boolean | null>
                key={category}
                label={t(`category_${category}`)}
                options={[
                  [
                    null,
                    t(
                      'asDefault',
                      t(settings.categories[category] === false ? 'rule_keep' : 'rule_hide'),
                    ),
                  ],
                  [true, t('rule_hide')],
                  [false, t('rule_keep')],
                ]}
                value={own.categories?.[category] ?? null}
                onChange={(hides) => onChange({ kind: 'site-category', site, category, hides })}
              />
            ))}
          </div>
        </Fragment>
      ))}
      <h2>{t('rules')}</h2>
      {rules.length === 0 && <p class="muted">{t('noRules')}</p>}
      <RuleList
        rules={rules}
        onRemove={(id) => void ask({ type: 'remove-rule', site, id, isPrivate: false })}
      />
      <div>
        <ConfirmButton
          label={t('resetSite')}
          confirmation={t('resetSiteConfirm')}
          subject={site}
          onConfirm={() => onChange({ kind: 'reset-site', site })}
        />
      </div>
    </div>
  );
}

export function SiteCard(props: Props): JSX.Element {
  const { site, rules, error, settings, isOpen, onToggle } = props;
  return (
    <details
      class="card site"
      open={isOpen}
      onToggle={({ currentTarget }) => onToggle(currentTarget.open)}
    >
      <summary>
        <strong>{site === 'file:' ? t('localFiles') : site}</strong>{' '}
        <span class="muted">
          {error ??
            t('siteSummary', t(`level_${levelFor(settings, site)}`), formatCount(rules.length))}
        </span>
      </summary>
      {isOpen && <SiteForm {...props} />}
    </details>
  );
}
