import browser, { type Tabs } from 'webextension-polyfill';
import { siteOf } from '../common/site';
import { followTabs, syncRules } from '../features/blocking/worker/sync-rules';
import { openSearch } from '../features/library/omnibox';
import { applyChange, endPrivateSession } from '../features/settings/change-choices';
import { dashboardUrl } from '../platform/dashboard-url';
import { t } from '../platform/i18n';
import { injectContentScript } from '../protocol/inject';
import { dispatch } from '../protocol/message';
import { refreshTabs } from '../protocol/refresh-tabs';
import { isInnerFrame, pageSenderOf } from '../protocol/sender';
import { answerMessages, askTab, documentOf, isExtensionPage } from '../protocol/transport';
import { FRAME_MESSAGES, PAGE_MESSAGES, USER_MESSAGES } from '../protocol/worker-messages';
import { onSettingsChanged } from '../storage/settings/store';
import { pageHandlers } from './answer-page';
import { userHandlers } from './answer-user';
import { addContextMenu, answerContextMenu } from './context-menu';
import { setUpOnFirstStart, startInOpenTabs } from './first-start';
import { showDefaultLevel } from './toolbar';

async function runCommand(command: string, tab: Tabs.Tab | undefined): Promise<void> {
  const site = siteOf(tab?.url ?? '');
  if (site === null || tab?.id === undefined) return;
  if (command === 'toggle-cleaning' || command === 'toggle-focus')
    await applyChange({ kind: command, site }, tab.incognito);
  await injectContentScript(tab.id);
  if (command === 'focus-tab') await askTab({ tabId: tab.id }, { type: command, on: null });
}

// The worker can be started for any of these, so they attach before anything is awaited.
answerMessages((received, sender) => {
  if (isExtensionPage(sender))
    return dispatch(USER_MESSAGES, userHandlers, received, { document: documentOf(received) });
  const page = pageSenderOf(received, sender);
  return isInnerFrame(page)
    ? dispatch(FRAME_MESSAGES, pageHandlers, received, page)
    : dispatch(PAGE_MESSAGES, pageHandlers, received, page);
});
onSettingsChanged(
  () => void Promise.all([syncRules(), refreshTabs(null), showDefaultLevel()]).catch(console.error),
);
browser.runtime.onStartup.addListener(() => void showDefaultLevel().catch(console.error));
browser.permissions.onAdded.addListener(({ origins = [] }) => {
  if (origins.length > 0) startInOpenTabs().catch(console.error);
});
browser.commands.onCommand.addListener(
  (command, tab) => void runCommand(command, tab).catch(console.error),
);
browser.windows.onRemoved.addListener(() => void endPrivateSession().catch(console.error));
browser.contextMenus.onClicked.addListener(
  (info, tab) => void answerContextMenu(info, tab).catch(console.error),
);
browser.omnibox.onInputStarted.addListener(() =>
  browser.omnibox.setDefaultSuggestion({ description: t('omniboxHint') }),
);
browser.omnibox.onInputEntered.addListener(
  (text, disposition) => void openSearch(text, disposition).catch(console.error),
);
browser.runtime.onInstalled.addListener(({ reason }) => {
  addContextMenu().catch(console.error);
  if (reason === 'install')
    browser.tabs.create({ url: dashboardUrl('welcome') }).catch(console.error);
});
followTabs().catch(console.error);
setUpOnFirstStart().catch(console.error);
