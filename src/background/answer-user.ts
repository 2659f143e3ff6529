import { clearHistory } from '../platform/history-db';
import type { UserRequest } from '../platform/messages';
import { answerFocus } from './answer-focus';
import { applyChange, applyRuleChange, restoreBackup } from './change-choices';
import { forgetPattern } from './pictures/change-patterns';
import { saveTab } from './save-page';
import { forgetSite } from './sites';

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
