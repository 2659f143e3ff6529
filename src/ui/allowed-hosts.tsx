import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { t } from '../platform/i18n';
import { siteSettings } from '../storage/settings/settings';
import type { ViewProps } from './view-props';
import './rule-list.css';

interface Props extends Pick<ViewProps, 'settings' | 'onChange'> {
  site: string;
}

/** The hosts that the user lets load on a site. */
export function AllowedHosts({ settings, site, onChange }: Props): JSX.Element {
  const prefix = useId();
  return (
    <ul class="rule-list">
      {siteSettings(settings, site).allowedHosts?.map((host, index) => (
        <li key={host} class="row">
          <p id={`${prefix}-${index}`} class="truncated">
            <strong>{t('allowedHost')}</strong> {host}
          </p>
          <button
            class="button"
            aria-describedby={`${prefix}-${index}`}
            onClick={() => onChange({ kind: 'site-host', site, host, allows: false })}
          >
            {t('blockAgain')}
          </button>
        </li>
      ))}
    </ul>
  );
}
