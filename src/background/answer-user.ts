import { clearHistory } from '../platform/history-db';
import type { UserRequest } from '../platform/messages';
import { applyChange, applyRuleChange, restoreBackup } from './change-choices';
import { forgetSite } from './sites';

export function answerUser(request: UserRequest): Promise<void> {
  switch (request.type) {
    case 'change-settings':
      return applyChange(request.change, request.isPrivate);
    case 'remove-rule':
      return applyRuleChange(request.site, { remove: request.id }, request.isPrivate);
    case 'forget':
      return forgetSite(request.site);
    case 'clear-history':
      return clearHistory(request.site);
    case 'restore-backup':
      return restoreBackup(request.backup);
  }
}
