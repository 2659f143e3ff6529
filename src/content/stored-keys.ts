import { siteOf } from '../common/site';
import { PATTERNS_KEY } from '../storage/pictures/key';
import { RULES_PREFIX } from '../storage/rules/key';
import { RECORD_PREFIX } from '../storage/site-record/empty-record';

export interface Prefetched {
  winnowStored?: Promise<Record<string, unknown>>;
}

/** What a page reads from storage. */
export function storedKeys(): [settings: string, record: string, rules: string, patterns: string] {
  const site = siteOf(location.href) ?? '';
  return ['settings', RECORD_PREFIX + site, RULES_PREFIX + site, PATTERNS_KEY];
}
