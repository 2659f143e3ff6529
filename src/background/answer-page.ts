import browser, { type Runtime } from 'webextension-polyfill';
import { errorMessage } from '../common/error-message';
import { siteOf } from '../common/site';
import { stylesheet } from '../page/write/stylesheet';
import { putVisit } from '../storage/history/database';
import { injectOnDemand } from '../platform/inject';
import type { PageRequest, RulesAnswer } from '../protocol/messages';
import { loadRules } from '../storage/rules/store';
import { loadSettings } from '../storage/settings/store';
import { answerFocus } from './answer-focus';
import { applyRuleChange } from '../features/settings/change-choices';
import { answerPictures } from '../features/pictures/worker/answer-pictures';
import { readFrames } from './read-frames';
import { readSite, storeEvents } from '../features/sites/site-records';

const MAX_BADGE = 99;

function badgeText(count: number): string {
  return count > MAX_BADGE ? `${MAX_BADGE}+` : count > 0 ? String(count) : '';
}

/** The tab and site come from the browser, never from the message. */
export async function answerPage(
  request: PageRequest,
  sender: Runtime.MessageSender,
): Promise<unknown> {
  const tabId = sender.tab?.id;
  if (tabId === undefined) throw new Error('Only a page in a tab may send this.');
  if (request.type === 'insert-styles') {
    return browser.scripting.insertCSS({
      target: { tabId, frameIds: [sender.frameId ?? 0] },
      css: stylesheet(),
      origin: 'USER',
    });
  }
  if (request.type === 'snapshot-part' || request.type === 'judge-focus')
    return answerFocus(request, tabId);
  if (request.type === 'load-script') return injectOnDemand(tabId, request.name);
  if (request.type === 'read-frames') return readFrames(tabId);
  if (request.type === 'badge')
    return browser.action.setBadgeText({ tabId, text: badgeText(request.count) });

  const isPrivate = sender.tab?.incognito ?? false;
  if (request.type === 'private-settings') return loadSettings(isPrivate);

  const site = siteOf(sender.url ?? '');
  if (site === null) throw new Error('This page belongs to no site.');
  if (request.type === 'change-rules') return applyRuleChange(site, request.change, isPrivate);
  if (request.type === 'read-rules')
    return loadRules(site, isPrivate).then(
      (rules): RulesAnswer => ({ rules }),
      (error: unknown): RulesAnswer => ({ error: errorMessage(error) }),
    );

  if (request.type !== 'visit' && request.type !== 'read-site' && request.type !== 'site-events')
    return answerPictures(request, { tabId, site, isPrivate });

  if (isPrivate) throw new Error('Winnow keeps no record in a private window.');
  if (request.type === 'visit') {
    if (siteOf(request.summary.url) !== site)
      throw new Error('A page may report only its own site.');
    const { history } = await loadSettings(false);
    return (
      history &&
      putVisit(
        { ...request.summary, id: `${site} ${request.id}`, site, at: Date.now() },
        request.isFirst,
      )
    );
  }
  return request.type === 'read-site' ? readSite(site) : storeEvents(site, request.batch);
}
