export const RULES_PREFIX = 'rules:';

/** A rule holds for its block on one page, for that block anywhere on the site, or for all of its kind there. */
export const SCOPES = ['page', 'site', 'alike'] as const;
export const MAX_PAGE_LENGTH = 2000;
