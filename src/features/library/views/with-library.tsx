import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { t } from '../../../platform/i18n';
import { Notice } from '../../../ui/notice';

/** Firefox gives a private window, and each container, databases of its own. A library there would look empty, and lose what was put in it. */
async function isSetApart(): Promise<boolean> {
  const tab = await browser.tabs.getCurrent();
  return /^firefox-(?:private|container)/.test(tab?.cookieStoreId ?? '');
}

export function WithLibrary({
  children,
  fail,
}: {
  children: ComponentChildren;
  fail: (error: unknown) => void;
}): JSX.Element | null {
  const [isApart, setApart] = useState<boolean | null>(null);
  useEffect(() => void isSetApart().then(setApart, fail), []);
  if (isApart === null) return null;
  if (!isApart) return <>{children}</>;
  const open = (): void =>
    void browser.windows.create({ url: location.href, incognito: false }).catch(fail);
  return (
    <section class="card">
      <Notice title={t('libraryApart')} text={t('libraryApartHelp')} />
      <div>
        <button class="button" onClick={open}>
          {t('openOrdinary')}
        </button>
      </div>
    </section>
  );
}
