import browser from 'webextension-polyfill';
import { errorMessage } from '../../common/error-message';
import { refreshTabs } from '../../protocol/refresh-tabs';
import type { SiteData, Stored } from '../../protocol/worker-messages';
import { readChoices } from '../../storage/choice-store';
import { PATTERNS_KEY } from '../../storage/pictures/key';
import { parsePatterns } from '../../storage/pictures/pattern';
import { RULES_PREFIX } from '../../storage/rules/key';
import { parseRules } from '../../storage/rules/rule';
import { allowanceFor } from '../../storage/settings/settings';
import { loadSettings } from '../../storage/settings/store';
import { NO_RECORD } from '../../storage/site-record/empty-record';
import type { EventBatch } from '../../storage/site-record/events';
import { parseRecord, type SiteRecord } from '../../storage/site-record/record';
import { SiteStore } from '../../storage/site-record/store';
import { recordEvents } from './record-events';

const store = new SiteStore(browser.storage.local);

async function attempt<Value>(open: () => Value | Promise<Value>): Promise<Stored<Value>> {
  try {
    return { value: await open() };
  } catch (error) {
    return { error: errorMessage(error) };
  }
}

/** All that is kept for a site, checked. It is read here unless the page has `read` it already. */
export async function openSite(
  site: string,
  isPrivate: boolean,
  read: Partial<Record<keyof SiteData, unknown>> | null,
): Promise<SiteData> {
  const [record, list, patterns] = await Promise.all([
    attempt(() =>
      isPrivate ? NO_RECORD : read ? parseRecord(site, read.record) : store.read(site),
    ),
    attempt(async () =>
      parseRules(site, read ? read.rules : await readChoices(RULES_PREFIX + site, isPrivate)),
    ),
    attempt(async () =>
      parsePatterns(read ? read.patterns : await readChoices(PATTERNS_KEY, isPrivate)).map(
        ({ id, look }) => ({ id, aspect: look.aspect }),
      ),
    ),
  ]);
  if (!('value' in list)) return { record, rules: list, patterns };
  const { rules: value, error } = list.value;
  return { record, rules: { value, ...(error && { error }) }, patterns };
}

export async function storeEvents(site: string, batch: EventBatch): Promise<Stored<SiteRecord>> {
  const allowance = allowanceFor(await loadSettings(false), site);
  const stored = await attempt(() =>
    store.update(site, (record) => recordEvents(record, batch, allowance, Date.now())),
  );
  const movesQueue = batch.events.some(
    (event) => event && ('displaces' in event || event.kind === 'dismissed'),
  );
  if (movesQueue && allowance.size > 0) void refreshTabs(site);
  return stored;
}

/** `null` forgets every site. */
export async function forgetSite(site: string | null): Promise<void> {
  await (site === null ? store.forgetAll() : store.forget(site));
  await refreshTabs(site);
}
