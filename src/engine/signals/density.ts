import type { Page } from './page';

/** The share of a subtree's words that are inside links. */
export function linkDensity(page: Page, node: number): number {
  return page.words[node] > 0 ? page.linkWords[node] / page.words[node] : 0;
}

/** Words per element: content has much text for few tags. */
export function textDensity(page: Page, node: number): number {
  return page.words[node] / (page.end[node] - node);
}
