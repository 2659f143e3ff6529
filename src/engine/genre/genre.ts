/** WCXB's page types. A `collection` lists products; a `listing` lists anything else. */
export const GENRES = [
  'article',
  'forum',
  'product',
  'collection',
  'listing',
  'documentation',
  'service',
] as const;
export type Genre = (typeof GENRES)[number];
