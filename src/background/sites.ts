import browser from 'webextension-polyfill';
import type { EventBatch } from '../core/cache/events';
import type { SiteRecord } from '../core/cache/record';
import { recordEvents } from '../core/cache/record-events';
import { errorMessage } from '../core/error-message';
import { allowanceFor } from '../core/settings';
import type { SiteAnswer } from '../platform/messages';
import { loadSettings } from '../platform/settings-store';
import { refreshTabs } from './refresh-tabs';
import { SiteStore } from './site-store';

const store = new SiteStore(browser.storage.local);

/** A fault of storage is an answer, since asking again would not help. */
function answerWith(record: Promise<SiteRecord>): Promise<SiteAnswer> {
  return record.then(
    (stored) => ({ record: stored }),
    (error: unknown) => ({ error: errorMessage(error) }),
  );
}

export function readSite(site: string): Promise<SiteAnswer> {
  return answerWith(store.read(site));
}

export async function storeEvents(site: string, batch: EventBatch): Promise<SiteAnswer> {
  const allowance = allowanceFor(await loadSettings(false), site);
  const answer = await answerWith(
    store.update(site, (record) => recordEvents(record, batch, allowance, Date.now())),
  );
  const movesQueue = batch.events.some(
    (event) => event && ('displaces' in event || event.kind === 'dismissed'),
  );
  if (movesQueue && allowance.size > 0) void refreshTabs(site);
  return answer;
}

/** `null` forgets every site. */
export async function forgetSite(site: string | null): Promise<void> {
  await (site === null ? store.forgetAll() : store.forget(site));
  await refreshTabs(site);
}
