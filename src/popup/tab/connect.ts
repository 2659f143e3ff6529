import browser from 'webextension-polyfill';
import { errorMessage } from '../../common/error-message';
import { injectContentScript } from '../../protocol/inject';
import type { PageReport } from '../../protocol/report';
import { askTab } from '../../protocol/transport';
import { obstacleOf, type Obstacle } from './obstacle';

export type Connection =
  | { kind: 'connecting' }
  | { kind: 'connected'; report: PageReport }
  | { kind: 'refused'; obstacle: Obstacle; cause: string };

function hasAllSites(): Promise<boolean> {
  return browser.permissions.contains({ origins: ['https://*/*'] });
}

async function fetchReport(tabId: number): Promise<PageReport> {
  try {
    return await askTab({ tabId }, { type: 'report' });
  } catch {
    // Where access is withheld, Chromium holds an injection back until it is granted.
    const { url } = await browser.tabs.get(tabId);
    if (url === undefined && !(await hasAllSites())) throw new Error('Missing host permission');
    // A tab from before the install has no content script. Any other fault recurs below.
    await injectContentScript(tabId);
    return askTab({ tabId }, { type: 'report' });
  }
}

export async function connect(tabId: number): Promise<Connection> {
  try {
    return { kind: 'connected', report: await fetchReport(tabId) };
  } catch (error) {
    const cause = errorMessage(error);
    const [{ url }, fileAccess, allSitesAccess] = await Promise.all([
      browser.tabs.get(tabId),
      browser.extension.isAllowedFileSchemeAccess(),
      hasAllSites(),
    ]);
    return {
      kind: 'refused',
      obstacle: obstacleOf({ url, cause, fileAccess, allSitesAccess }),
      cause,
    };
  }
}
