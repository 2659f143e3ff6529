import { CLOSE } from '../phrases/blocks';
import { LATER } from '../phrases/nags';
import { findIn, textOf } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import { hasControl } from './controls';
import type { Page } from './page';

const MAX_CLOSE_WORDS = 4;
const NAMED_CLOSE = /(?:close|dismiss)(?![a-z])/i;

/** Sites make these of any element, so the tag is not asked. */
function closes(page: Page, node: number): boolean {
  if (page.words[node] > MAX_CLOSE_WORDS || page.traits[node] & Trait.Concealed) return false;
  const [text, label] = [textOf(page, node, 40), page.label[node]];
  if (text !== '' || label !== '')
    return CLOSE.test(text.toLowerCase()) || CLOSE.test(label.toLowerCase());
  return NAMED_CLOSE.test(page.names[node]);
}

/** Whether a block has a control that closes it, or puts its request off. */
export function isDismissible(page: Page, root: number): boolean {
  return hasControl(page, root, LATER) || findIn(page, root, (node) => closes(page, node)) >= 0;
}
