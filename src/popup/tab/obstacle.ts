export type Obstacle =
  | 'browserPage'
  | 'store'
  | 'file'
  | 'blankOrFile'
  | 'errorPage'
  | 'withheld'
  | 'policy'
  | 'unknown';

export interface Refusal {
  /** The browser hides the address of a tab that the extension may not touch. */
  url: string | undefined;
  /** The browser's error. Its wording is not localised. */
  cause: string;
  fileAccess: boolean;
  allSitesAccess: boolean;
}

const STORE_URL =
  /^https:\/\/(?:chromewebstore\.google\.com|chrome\.google\.com\/webstore|microsoftedge\.microsoft\.com\/addons|addons\.mozilla\.org)(?:\/|$)/;

/** Why the content script cannot run in a tab. */
export function obstacleOf({ url, cause, fileAccess, allSitesAccess }: Refusal): Obstacle {
  if (/gallery cannot be scripted/.test(cause) || STORE_URL.test(url ?? '')) return 'store';
  if (/showing error page/.test(cause)) return 'errorPage';
  if (/ExtensionsSettings policy/.test(cause)) return 'policy';
  if (/Cannot access an? [\w-]+:\/\/ URL/.test(cause)) return 'browserPage';
  if (url && !/^(?:https?|file):/.test(url)) return 'browserPage';
  if (url?.startsWith('file:') && !fileAccess) return 'file';
  if (!/Cannot access contents|Missing host permission/.test(cause)) return 'unknown';
  if (!allSitesAccess) return 'withheld';
  if (url) return 'unknown';
  return fileAccess ? 'browserPage' : 'blankOrFile';
}
