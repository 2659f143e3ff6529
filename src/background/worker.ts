import browser, { type Tabs } from 'webextension-polyfill';
import { siteOf } from '../core/site';
import { injectContentScript } from '../platform/inject';
import { answerMessages, isExtensionPage, type PopupRequest } from '../platform/messages';
import { onSettingsChanged } from '../platform/settings-store';
import { answerPage } from './answer-page';
import { applyChange, endPrivateSession } from './change-settings';
import { refreshTabs } from './refresh-tabs';
import { parsePageRequest, parsePopupRequest } from './requests';
import { forgetSite } from './sites';

function answerPopup(request: PopupRequest): Promise<void> {
  return request.type === 'forget'
    ? forgetSite(request.site)
    : applyChange(request.change, request.isPrivate);
}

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
    ? answerPopup(parsePopupRequest(message))
    : answerPage(parsePageRequest(message), sender),
);
onSettingsChanged(() => void refreshTabs(null).catch(console.error));
browser.commands.onCommand.addListener(
  (command, tab) => void runCommand(command, tab).catch(console.error),
);
browser.windows.onRemoved.addListener(() => void endPrivateSession().catch(console.error));
browser.runtime.onInstalled.addListener(() => void startInOpenTabs().catch(console.error));
browser.action.setBadgeBackgroundColor({ color: '#3d5a45' }).catch(console.error);
