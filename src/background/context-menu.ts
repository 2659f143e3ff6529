import browser, { type Menus, type Tabs } from 'webextension-polyfill';
import { t } from '../platform/i18n';
import { askTab } from '../platform/messages';

const PICK = 'pick';

export async function addContextMenu(): Promise<void> {
  await browser.contextMenus.removeAll();
  browser.contextMenus.create({
    id: PICK,
    title: t('menuPick'),
    contexts: ['page', 'frame', 'selection', 'link', 'image', 'video', 'audio'],
    documentUrlPatterns: ['http://*/*', 'https://*/*', 'file:///*'],
  });
}

export async function answerContextMenu(
  { menuItemId, frameId }: Menus.OnClickData,
  tab: Tabs.Tab | undefined,
): Promise<void> {
  // The page does not learn where a menu opened in one of its frames.
  if (menuItemId === PICK && tab?.id !== undefined)
    await askTab(tab.id, { type: 'pick', fromMenu: !frameId });
}
