import browser from 'webextension-polyfill';
import type { Level } from '../common/level';
import { t } from '../platform/i18n';
import { loadSettings } from '../storage/settings/store';

const MAX_BADGE = 99;
const ICON_PREFIXES = { off: 'off-', calm: '', focus: 'focus-' };

export function showCount(count: number, tabId: number): Promise<void> {
  const text = count > MAX_BADGE ? `${MAX_BADGE}+` : count > 0 ? String(count) : '';
  return browser.action.setBadgeText({ tabId, text });
}

/** A tab's own icon lasts until it loads another document. */
export async function showLevel(level: Level, tabId?: number): Promise<void> {
  const pathOf = (size: number): string => `/icons/${ICON_PREFIXES[level]}${size}.png`;
  await Promise.all([
    browser.action.setIcon({ tabId, path: { 16: pathOf(16), 32: pathOf(32) } }),
    browser.action.setTitle({ tabId, title: t('toolbarTitle', t(`level_${level}`)) }),
  ]);
}

/** For the tabs that follow the default, which so need send no message. */
export async function showDefaultLevel(): Promise<void> {
  await showLevel((await loadSettings(false)).level);
}
