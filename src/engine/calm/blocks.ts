import type { Context } from '../context';
import { isPageRoot, type Page } from '../signals/page';
import { SHOWN_PARTS, Trait } from '../snapshot/traits';

/** An element with the wrappers that hold nothing else. The models judge them as one. */
export interface Block {
  outer: number;
  inner: number;
}

const MAX_WORDS = 400;
const MAX_ELEMENTS = 600;
const MAX_PLAIN_WORDS = 40;
const NEVER_IN_NOISE = Trait.Title | Trait.Code | Trait.Editable;
const NEVER_AROUND_NOISE = Trait.Code | Trait.Editable | Trait.Button;
/** Hiding one would break its table or its page. */
const STRUCTURAL = new Set(['main', 'td', 'th', 'tbody', 'option', 'optgroup', 'col', 'colgroup']);

/** -1 if it has text of its own, or not exactly one child that shows. */
function onlyChildOf(page: Page, node: number): number {
  let only = -1;
  for (let child = node + 1; child < page.end[node]; child = page.end[child]) {
    if (page.traits[child] & Trait.Concealed) continue;
    if (only >= 0) return -1;
    only = child;
  }
  const hasAllText =
    only >= 0 && page.runFrom[only] === page.runFrom[node] && page.runTo[only] === page.runTo[node];
  return hasAllText ? only : -1;
}

export function blockAt(page: Page, outer: number): Block {
  let inner = outer;
  for (let child = onlyChildOf(page, inner); child >= 0; child = onlyChildOf(page, inner))
    inner = child;
  return { outer, inner };
}

/** From the inside out. */
export function membersOf(page: Page, { outer, inner }: Block): number[] {
  const members = [inner];
  for (let node = inner; node !== outer; node = page.parent[node]) members.push(page.parent[node]);
  return members;
}

export function mayBeNoise({ page, documentWords }: Context, node: number): boolean {
  const words = page.words[node];
  const around = node > 0 ? page.traitsAbove[page.parent[node]] : 0;
  return !(
    isPageRoot(page, node) ||
    STRUCTURAL.has(page.tag[node]) ||
    page.traits[node] & Trait.Concealed ||
    page.traitsBelow[node] & NEVER_IN_NOISE ||
    (around | (page.traitsAbove[0] & ~page.traits[0])) & NEVER_AROUND_NOISE ||
    words > MAX_WORDS ||
    page.end[node] - node > MAX_ELEMENTS ||
    (words > MAX_PLAIN_WORDS &&
      (words > 0.5 * documentWords || !(page.traitsBelow[node] & SHOWN_PARTS)))
  );
}

/** In page order, without the words and links of a sentence. */
export function findBlocks(context: Context): Block[] {
  const { page } = context;
  const hasLooseText = new Uint8Array(page.size);
  for (const holder of page.runParent) hasLooseText[holder] = 1;
  const blocks: Block[] = [];
  for (let node = 0; node < page.size; node++) {
    const isBox = page.traits[node] & (Trait.Block | Trait.Container) || page.media[node] > 0;
    const isInText =
      hasLooseText[page.parent[node]] ||
      !(page.traitsBelow[node] & SHOWN_PARTS || page.words[node]);
    if ((!isBox && isInText) || page.tag[node] === 'hr' || !mayBeNoise(context, node)) continue;
    const block = blockAt(page, node);
    blocks.push(block);
    node = block.inner;
  }
  return blocks;
}
