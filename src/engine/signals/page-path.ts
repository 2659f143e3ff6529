import type { Page } from './page';

/** The page's address between its host and its query, in lower case. */
export function pathOf({ meta }: Page): string {
  return /\/\/[^/?#]*([^?#]*)/.exec(meta.url)?.[1].toLowerCase() ?? '';
}
