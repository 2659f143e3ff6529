// Runs in a page: picks blocks, changes the page around each, and sees what its rule then finds.
import { newRule } from '../../../src/features/rules/page/new-rule';
import { locate } from '../../../src/page/read/locate';
import type { Rule } from '../../../src/storage/rules/rule';

/** `copy` is another element with the very same markup, ids aside. */
export type Outcome = 'found' | 'unmatched' | 'copy' | 'wrong';
export type Change = 'reload' | keyof typeof CHANGES;

export interface Picked {
  /** Among the body's elements. */
  index: number;
  /** `null` where the picker would say that it cannot tell the block from others. */
  rule: Rule | null;
}

function elements(): Element[] {
  return [...document.body.querySelectorAll('*')];
}

/** The block or its nearest ancestor that has a sibling of the same tag and classes. */
function itemOf(block: Element): Element {
  for (let item = block; item.parentElement && item !== document.body; item = item.parentElement) {
    const isAlike = (other: Element): boolean =>
      other !== item && other.localName === item.localName && other.className === item.className;
    if ([...item.parentElement.children].some(isAlike)) return item;
  }
  return block;
}

/** The same markup without ids, with other pictures and links. It keeps its text only if those tell it apart. */
function lookAlikeOf(block: Element, keepsText: boolean): Element {
  const copy = block.cloneNode(true) as Element;
  let hasAddress = false;
  for (const part of [copy, ...copy.querySelectorAll('*')]) {
    part.removeAttribute('id');
    for (const name of part
      .getAttributeNames()
      .filter((own) => /(?:src|original|href)$/.test(own))) {
      part.setAttribute(name, `${part.getAttribute(name)}-other`);
      hasAddress = true;
    }
  }
  const texts = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT);
  for (let node; !(keepsText && hasAddress) && (node = texts.nextNode());)
    if (node.nodeValue?.trim()) node.nodeValue = `This is not ${node.nodeValue.trim()}.`;
  return copy;
}

/** Each changes the page, and returns what is now the block. */
const CHANGES = {
  insert(block: Element): Element {
    const item = itemOf(block);
    item.parentElement?.prepend(lookAlikeOf(item, true));
    return block;
  },
  reorder(block: Element): Element {
    const { parentElement: list } = itemOf(block);
    list?.append(...[...list.childNodes].reverse());
    return block;
  },
  remove(block: Element): null {
    block.remove();
    return null;
  },
  replace(block: Element): null {
    block.replaceWith(lookAlikeOf(block, false));
    return null;
  },
};

function markupOf({ outerHTML }: Element): string {
  return outerHTML.replace(/ id="[^"]*"/g, '');
}

function outcomeOf(rule: Rule, picked: Element, block: Element | null): Outcome {
  const found = locate(rule);
  const others = found.filter((element) => element !== block);
  if (others.length > 0)
    return others.every((other) => markupOf(other) === markupOf(picked)) ? 'copy' : 'wrong';
  return found.length > 0 ? 'found' : 'unmatched';
}

/** Evenly spaced among the visible blocks of at least 100 × 30 px that are under half of the page. */
export function pick(count: number): Picked[] {
  const all = elements();
  const blocks = all.filter((element) => {
    const { width, height } = element.getBoundingClientRect();
    const isShown = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    return isShown && width >= 100 && height >= 30 && height < document.body.scrollHeight / 2;
  });
  const stride = Math.ceil(blocks.length / count);
  return blocks
    .filter((_, at) => at % stride === stride >> 1)
    .map((block) => {
      const rule = newRule('hide', block, 'site');
      return { index: all.indexOf(block), rule: locate(rule).includes(block) ? rule : null };
    });
}

/** On a fresh load of the page. */
export function find({ index, rule }: Picked): [Change, Outcome][] {
  if (!rule) return [];
  const block = elements()[index];
  const outcomes: [Change, Outcome][] = [['reload', outcomeOf(rule, block, block)]];
  for (const [name, change] of Object.entries(CHANGES)) {
    const parents = [block, itemOf(block)].flatMap(({ parentElement }) => parentElement ?? []);
    const before = parents.map((parent) => [...parent.childNodes]);
    outcomes.push([name as Change, outcomeOf(rule, block, change(block))]);
    parents.forEach((parent, at) => parent.replaceChildren(...before[at]));
  }
  return outcomes;
}
