import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { errorMessage } from '../../../common/error-message';
import { parseTypedSite } from '../../../common/typed-site';
import { t } from '../../../platform/i18n';
import { RULES_PREFIX } from '../../../storage/rules/key';
import { parseRules } from '../../../storage/rules/rule';
import { Pager, usePage } from '../../../ui/table/pager';
import { useStored } from '../../../ui/use-stored';
import type { ViewProps } from '../../../ui/view-props';
import { SiteCard } from './site-card';
import './sites.css';

export function SitesView(props: ViewProps): JSX.Element | null {
  const rules = useStored(RULES_PREFIX, parseRules, props.fail);
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  // A site stays listed while it is being edited, also once it has nothing of its own.
  const [opened, setOpened] = useState<string | null>(null);
  const known = Object.keys({ ...props.settings.sites, ...rules?.values, ...rules?.errors });
  const page = usePage(
    [...new Set([...known, ...(opened === null ? [] : [opened])])]
      .sort()
      .filter((site) => site.includes(typed.trim().toLowerCase())),
  );
  if (!rules) return null;

  function open(event: Event): void {
    event.preventDefault();
    try {
      const site = parseTypedSite(typed);
      setOpened(site);
      setTyped(site);
    } catch (error) {
      setProblem(errorMessage(error));
    }
  }
  const own = <Value,>(entries: Record<string, Value>, site: string): Value | undefined =>
    Object.hasOwn(entries, site) ? entries[site] : undefined;

  return (
    <>
      <form class="card" onSubmit={open}>
        <div class="toolbar">
          <label class="field">
            {t('findSite')}
            <input
              value={typed}
              placeholder="example.com"
              spellcheck={false}
              onInput={({ currentTarget }) => {
                setTyped(currentTarget.value);
                setProblem(null);
              }}
            />
          </label>
          <button class="button">{t('addSite')}</button>
        </div>
        {problem !== null && (
          <p class="failure" role="alert">
            {problem}
          </p>
        )}
      </form>
      {known.length === 0 && opened === null && <p class="muted">{t('noSites')}</p>}
      {page.rows.map((site) => (
        <SiteCard
          key={site}
          {...props}
          site={site}
          rules={own(rules.values, site)?.rules ?? []}
          error={own(rules.errors, site) ?? own(rules.values, site)?.error}
          isOpen={site === opened}
          onToggle={(isOpen) =>
            setOpened((earlier) => (isOpen ? site : earlier === site ? null : earlier))
          }
        />
      ))}
      <Pager page={page} />
    </>
  );
}
