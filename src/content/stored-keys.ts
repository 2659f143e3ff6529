import { RECORD_PREFIX } from '../core/cache/empty-record';
import { PATTERNS_KEY } from '../core/pixels/key';
import { RULES_PREFIX } from '../core/rules/key';
import { siteOf } from '../core/site';

export interface Prefetched {
  winnowStored?: Promise<Record<string, unknown>>;
}

/** What a page reads from storage. */
export function storedKeys(): [settings: string, record: string, rules: string, patterns: string] {
  const site = siteOf(location.href) ?? '';
  return ['settings', RECORD_PREFIX + site, RULES_PREFIX + site, PATTERNS_KEY];
}
