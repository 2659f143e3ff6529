import browser, { type Menus, type Tabs } from 'webextension-polyfill';
import { t } from '../platform/i18n';
import { askTab } from '../protocol/transport';

const PICK = 'pick';
const HIDE_ALIKE = 'hide-alike';
const documentUrlPatterns = ['http://*/*', 'https://*/*', 'file:///*'];

export async function addContextMenu(): Promise<void> {
  await browser.contextMenus.removeAll();
  browser.contextMenus.create({
    id: PICK,
    title: t('menuPick'),
    contexts: ['page', 'frame', 'selection', 'link', 'image', 'video', 'audio'],
    documentUrlPatterns,
  });
  browser.contextMenus.create({
    id: HIDE_ALIKE,
    title: t('menuAlike'),
    contexts: ['image'],
    documentUrlPatterns,
  });
}

export async function answerContextMenu(
  { menuItemId, frameId }: Menus.OnClickData,
  tab: Tabs.Tab | undefined,
): Promise<void> {
  if (tab?.id === undefined) return;
  // The page does not learn where a menu opened in one of its frames.
  const inPage = !frameId;
  await askTab(
    { tabId: tab.id },
    menuItemId === PICK ? { type: 'pick', fromMenu: inPage } : { type: 'hide-alike', inPage },
  );
}
