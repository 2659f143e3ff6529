import { CLOSE } from '../phrases/blocks';
import type { Page } from './page';

function saysClose(text: string): boolean {
  return text !== '' && CLOSE.test(text.trim().toLowerCase());
}

export function isCloseButton(page: Page, node: number): boolean {
  if (page.words[node] > 3 || page.media[node] > 0 || page.runTo[node] - page.runFrom[node] > 1)
    return false;
  if (page.runTo[node] > page.runFrom[node])
    return page.end[node] - node <= 2 && saysClose(page.runs[page.runFrom[node]]);
  return saysClose(page.label[node]);
}
