// Each site has its own bounds, so one endless feed cannot push other sites' records out.
export const MAX_SLOTS = 64;
/** Fewer than a site holds, so that one page cannot flush the rest of its site either. */
export const MAX_SLOTS_PER_VISIT = 40;
export const MAX_ALLOWANCE = 20;
export const MAX_REPLACEMENTS = 10;
export const MAX_PLACES = 32;
export const MAX_SKETCHES = 6;
export const MAX_TEMPLATES = 32;
export const MAX_TEMPLATES_PER_PAGE = 16;
export const MAX_PAGES = 6;
export const MAX_RECEIPTS = 100;
export const MAX_EVENTS = 500;

export const POLICIES = ['lru', 'lru-war'] as const;
export type PolicyName = (typeof POLICIES)[number];

export const MAX_SELECTOR_LENGTH = 400;
/** A selector goes into a style rule, so it can hold nothing that ends one. */
export const SELECTOR = new RegExp(`^[\\w .#>:;()[\\]="^*-]{1,${MAX_SELECTOR_LENGTH}}$`);

export const MAX_SITES = 500;
/** Of JSON over all sites. */
export const MAX_STORED_CHARACTERS = 4_000_000;

export const DAY = 86_400_000;
