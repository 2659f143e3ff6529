import browser from 'webextension-polyfill';
import { t } from '../../platform/i18n';

export interface FoundTab {
  tabId: number;
  isPrivate: boolean;
}

/** Opened as a tab, the popup would find itself active, so `?tabId=` can name another. */
export async function findTab(): Promise<FoundTab> {
  const named = new URLSearchParams(location.search).get('tabId');
  const [tab] =
    named === null
      ? await browser.tabs.query({ active: true, currentWindow: true })
      : [await browser.tabs.get(Number(named))];
  if (tab?.id === undefined) throw new Error(t('noTab'));
  return { tabId: tab.id, isPrivate: tab.incognito };
}
