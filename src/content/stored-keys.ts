import { RECORD_PREFIX } from '../core/cache/empty-record';
import { siteOf } from '../core/site';

export interface Prefetched {
  winnowStored?: Promise<Record<string, unknown>>;
}

/** What a page reads from storage. */
export function storedKeys(): [settings: string, record: string] {
  return ['settings', RECORD_PREFIX + (siteOf(location.href) ?? '')];
}
