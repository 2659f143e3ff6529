import { Trait, traitsOfTag } from '../../engine/snapshot/traits';
import { isPageElement, localName, lineageOf } from './dom';
import { mayBeFixedOrUnrendered } from './offset-parent';

const CONTEXT_ELEMENTS = 80;
const CONTEXT_LEVELS = 4;
const OVERLAY_ELEMENTS = 600;

/** Counts no further than it must, so a huge subtree costs no more than a small one. */
export function hasMoreElementsThan(root: Element, limit: number): boolean {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
  for (let count = 0; count < limit; count++) if (!walker.nextNode()) return false;
  return true;
}

function isInert(element: Element): boolean {
  const isEditor = element instanceof HTMLElement && element.contentEditable === 'true';
  return (
    isEditor ||
    (traitsOfTag(localName.call(element)) & (Trait.Ignored | Trait.Code | Trait.Icon)) !== 0
  );
}

/**
 * The subtree to judge for a changed element: enough around it to take in an ad's label and frame,
 * or the whole overlay that it is part of. `null` for a change that cannot bring noise.
 */
export function patchRootOf(element: Element): Element | null {
  const lineage = lineageOf(element);
  if (lineage.some(isInert)) return null;
  const inPage = lineage.filter((ancestor) => !isPageElement(ancestor));
  const overlay = inPage.findLast(
    (ancestor) =>
      ancestor instanceof HTMLElement &&
      mayBeFixedOrUnrendered(ancestor) &&
      getComputedStyle(ancestor).position === 'fixed' &&
      !hasMoreElementsThan(ancestor, OVERLAY_ELEMENTS),
  );
  if (overlay) return overlay;
  // A form is judged whole, or a part of it would be seen without the fields that guard it.
  const form = inPage.find((ancestor) => ancestor instanceof HTMLFormElement);
  if (form && !hasMoreElementsThan(form, OVERLAY_ELEMENTS)) return form;
  let root = element;
  for (const ancestor of inPage.slice(1, CONTEXT_LEVELS + 1)) {
    if (hasMoreElementsThan(ancestor, CONTEXT_ELEMENTS)) break;
    root = ancestor;
  }
  return root;
}

export function withoutNested(roots: Set<Element>): Element[] {
  return [...roots].filter(
    (root) =>
      !lineageOf(root)
        .slice(1)
        .some((ancestor) => roots.has(ancestor)),
  );
}
