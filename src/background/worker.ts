import browser, { type Tabs } from 'webextension-polyfill';
import { siteOf } from '../common/site';
import { dashboardUrl } from '../platform/dashboard-url';
import { t } from '../platform/i18n';
import { injectContentScript } from '../platform/inject';
import { answerMessages, isExtensionPage } from '../protocol/messages';
import { onSettingsChanged } from '../storage/settings/store';
import { answerPage } from './answer-page';
import { answerUser } from './answer-user';
import { applyChange, endPrivateSession } from '../features/settings/change-choices';
import { addContextMenu, answerContextMenu } from './context-menu';
import { openSearch } from '../features/library/omnibox';
import { refreshTabs } from './refresh-tabs';
import { parsePageRequest, parseUserRequest } from './requests';

async function runCommand(command: string, tab: Tabs.Tab | undefined): Promise<void> {
  const site = siteOf(tab?.url ?? '');
  if (
    site === null ||
    tab?.id === undefined ||
    (command !== 'toggle-cleaning' && command !== 'toggle-focus')
  )
    return;
  await applyChange({ kind: command, site }, tab.incognito);
  await injectContentScript(tab.id);
}

/** Browsers run content scripts only in pages that load after the install. */
async function startInOpenTabs(): Promise<void> {
  const tabs = await browser.tabs.query({ url: '<all_urls>', discarded: false });
  // Some tabs cannot be touched. The popup tries again there, and says why.
  await Promise.allSettled(
    tabs.flatMap(({ id }) => (id === undefined ? [] : injectContentScript(id))),
  );
}

// The worker can be started for any of these, so they attach before anything is awaited.
answerMessages((message, sender) =>
  isExtensionPage(sender)
    ? answerUser(parseUserRequest(message))
    : answerPage(parsePageRequest(message), sender),
);
onSettingsChanged(() => void refreshTabs(null).catch(console.error));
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
  startInOpenTabs().catch(console.error);
  addContextMenu().catch(console.error);
  if (reason === 'install')
    browser.tabs.create({ url: dashboardUrl('welcome') }).catch(console.error);
});
browser.action.setBadgeBackgroundColor({ color: '#3d5a45' }).catch(console.error);
