import type { SiteRecord } from './record';

// Apart from the schema, which the content script does not load.
export const RECORD_VERSION = 1;
export const RECORD_PREFIX = 'site:';

export const NO_RECORD: SiteRecord = {
  version: RECORD_VERSION,
  slots: [],
  queue: { policy: 'lru', capacity: 0, keys: [], counters: [] },
  replacements: [],
  places: [],
  templates: [],
  pages: [],
  receipts: [],
};
