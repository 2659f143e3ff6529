import browser, { type Runtime } from 'webextension-polyfill';
import { recordSeen, recordUse } from '../core/cache/site-slots';
import { judgeFocus } from '../core/focus/focus';
import { shippedModel } from '../core/model/shipped';
import { siteOf } from '../core/site';
import { stylesheet } from '../core/stylesheet';
import type { PageRequest } from '../platform/messages';
import { readFrames } from './read-frames';
import { updateSlots } from './slot-store';
import { addPart, takeSnapshot } from './uploads';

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
  if (request.type === 'snapshot-part') return addPart(`${tabId} ${request.upload}`, request.part);
  if (request.type === 'judge-focus') {
    return judgeFocus(
      takeSnapshot(`${tabId} ${request.upload}`, request.part, request.parts),
      request.context,
      shippedModel(),
    );
  }
  if (request.type === 'read-frames') return readFrames(tabId);
  if (request.type === 'badge')
    return browser.action.setBadgeText({ tabId, text: badgeText(request.count) });

  const site = siteOf(sender.url ?? '');
  if (site === null || sender.tab?.incognito) return null;
  return updateSlots(site, (slots) =>
    request.type === 'slots-seen'
      ? recordSeen(slots, request.fingerprints, request.visit, Date.now())
      : recordUse(slots, request.fingerprint, Date.now()),
  );
}
