import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { browserName } from '../platform/browser-name';
import { t } from '../platform/i18n';
import type { Attempt } from './use-failure';
import './site-access.css';

const ALL_SITES = ['<all_urls>'];

/** A match pattern takes no port. */
function patternOf(url: string): string {
  const { protocol, hostname } = new URL(url);
  return `${protocol}//${hostname}/*`;
}

/** Whether the browser keeps Winnow from starting by itself at `url` or, given `null`, on any site. */
export function useIsWithheld(url: string | null): boolean {
  const [isWithheld, setWithheld] = useState(false);
  useEffect(() => {
    if (url !== null && !/^https?:/.test(url)) return setWithheld(false);
    const origins = url === null ? ['https://*/*'] : [patternOf(url)];
    const check = (): void =>
      void browser.permissions.contains({ origins }).then((has) => setWithheld(!has));
    const events = [browser.permissions.onAdded, browser.permissions.onRemoved];
    for (const event of events) event.addListener(check);
    check();
    return () => events.forEach((event) => event.removeListener(check));
  }, [url]);
  return isWithheld;
}

interface Props {
  title: string;
  /** `null` where the browser hides the address. */
  url: string | null;
  attempt: Attempt;
  /** Called once the browser has been asked, and before it answers. */
  onAsked?: () => void;
}

export function SiteAccess({ title, url, attempt, onAsked }: Props): JSX.Element {
  function grant(origins: string[]): void {
    void attempt(browser.permissions.request({ origins }));
    onAsked?.();
  }
  return (
    <section class="site-access" role="status">
      <h2>{title}</h2>
      <div class="buttons">
        {url !== null && (
          <button class="button" onClick={() => grant([patternOf(url)])}>
            {t('allowSite')}
          </button>
        )}
        <button class="button" onClick={() => grant(ALL_SITES)}>
          {t('allowAllSites')}
        </button>
      </div>
      <p class="muted">{t(`accessHelp_${browserName()}`)}</p>
    </section>
  );
}
