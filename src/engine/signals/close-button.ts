import type { Page } from './page';

const CLOSE = /^\s*(?:[×✕✖x]|close(?: ad)?|dismiss|hide ad|report (?:this )?ad)\s*$/i;

export function isCloseButton(page: Page, node: number): boolean {
  if (page.words[node] > 3 || page.media[node] > 0 || page.runTo[node] - page.runFrom[node] > 1)
    return false;
  if (page.runTo[node] > page.runFrom[node])
    return page.end[node] - node <= 2 && CLOSE.test(page.runs[page.runFrom[node]]);
  return CLOSE.test(page.label[node]);
}
