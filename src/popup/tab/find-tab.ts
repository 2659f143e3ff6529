import browser from 'webextension-polyfill';
import { t } from '../../platform/i18n';

/** Opened as a tab, the popup would find itself active, so `?tabId=` can name another. */
export async function findTabId(): Promise<number> {
  const named = new URLSearchParams(location.search).get('tabId');
  const [tab] =
    named === null
      ? await browser.tabs.query({ active: true, currentWindow: true })
      : [await browser.tabs.get(Number(named))];
  if (tab?.id === undefined) throw new Error(t('noTab'));
  return tab.id;
}
