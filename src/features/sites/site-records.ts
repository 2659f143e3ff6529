import browser from 'webextension-polyfill';
import type { EventBatch } from '../../storage/site-record/events';
import type { SiteRecord } from '../../storage/site-record/record';
import { recordEvents } from './record-events';
import { errorMessage } from '../../common/error-message';
import { allowanceFor } from '../../storage/settings/settings';
import type { SiteAnswer } from '../../protocol/messages';
import { loadSettings } from '../../storage/settings/store';
import { refreshTabs } from '../../background/refresh-tabs';
import { SiteStore } from '../../storage/site-record/store';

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
