import { forgetSource } from '../features/blocking/worker/answer-requests';
import { syncRules } from '../features/blocking/worker/sync-rules';
import { saveTab } from '../features/library/save-page';
import { erasePages } from '../features/library/store/erase-pages';
import { forgetPattern } from '../features/pictures/worker/change-patterns';
import { applyChange, applyRuleChange, restoreBackup } from '../features/settings/change-choices';
import { forgetSite } from '../features/sites/site-records';
import type { Address } from '../protocol/address';
import type { Handlers } from '../protocol/message';
import type { USER_MESSAGES } from '../protocol/worker-messages';
import { clearHistory } from '../storage/history/database';
import { engineHandlers } from './answer-engine';

export const userHandlers: Handlers<typeof USER_MESSAGES, Pick<Address, 'document'>> = {
  ...engineHandlers,
  'change-settings': ({ change, isPrivate }) => applyChange(change, isPrivate),
  'remove-rule': ({ site, id, isPrivate }) => applyRuleChange(site, { remove: id }, isPrivate),
  'forget-pattern': ({ id, isPrivate }) => forgetPattern(id, isPrivate),
  'restore-backup': ({ backup }) => restoreBackup(backup),
  'forget-source': ({ name }) => forgetSource(name),
  'sync-rules': syncRules,
  forget: ({ site }) => forgetSite(site),
  'clear-history': ({ site }) => clearHistory(site),
  'delete-pages': ({ ids }) => erasePages(ids),
  'save-page': ({ tabId, shown }) => saveTab({ tabId, document: shown }),
};
