import { clearHistory } from '../storage/history/database';
import type { UserRequest } from '../protocol/messages';
import { answerFocus } from './answer-focus';
import { applyChange, applyRuleChange, restoreBackup } from '../features/settings/change-choices';
import { forgetPattern } from '../features/pictures/worker/change-patterns';
import { saveTab } from '../features/library/save-page';
import { forgetSite } from '../features/sites/site-records';

export async function answerUser(request: UserRequest): Promise<unknown> {
  switch (request.type) {
    case 'snapshot-part':
    case 'judge-focus':
      return answerFocus(request, 'dashboard');
    case 'change-settings':
      return applyChange(request.change, request.isPrivate);
    case 'remove-rule':
      return applyRuleChange(request.site, { remove: request.id }, request.isPrivate);
    case 'forget-pattern':
      return forgetPattern(request.id, request.isPrivate);
    case 'forget':
      return forgetSite(request.site);
    case 'clear-history':
      return clearHistory(request.site);
    case 'save-page':
      return saveTab(request.tabId);
    case 'restore-backup':
      return restoreBackup(request.backup);
  }
}
