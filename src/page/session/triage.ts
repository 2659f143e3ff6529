import { isPageElement, lineageOf } from '../read/dom';
import { hasMoreElementsThan, patchRootOf, withoutNested } from '../read/patch-roots';
import { hasRepair } from '../write/repair-marks';
import type { UserAttention } from './attention';
import type { BlocksView } from './block';
import type { Changes } from './changes';

/** What a batch of changes calls for. */
export interface Triage {
  roots: Element[];
  /** Hidden blocks that were touched. */
  suspects: Set<Element>;
  needsWholePass: boolean;
  /** Roughly how much text is new. */
  addedCharacters: number;
}

const PATCH_ELEMENTS = 1500;

function isDialog(element: Element): boolean {
  const style = getComputedStyle(element);
  return (
    style.display !== 'none' &&
    (style.position === 'fixed' ||
      Element.prototype.matches.call(element, 'dialog, [role$="dialog"], [popover]'))
  );
}

export function triage(changes: Changes, blocks: BlocksView, attention: UserAttention): Triage {
  const result: Triage = {
    roots: [],
    suspects: new Set(),
    needsWholePass: changes.overflowed,
    addedCharacters: 0,
  };
  if (changes.overflowed) return result;
  const isChosen = (element: Element): boolean => {
    const block = blocks.get(element);
    return attention.isOpen(element) || (block?.level === 'calm' && block.restored);
  };
  const roots = new Set<Element>();
  for (const element of new Set([...changes.added, ...changes.altered])) {
    if (!element.isConnected) continue;
    // A backdrop that has been removed may still be fading in.
    if (!changes.added.has(element) && hasRepair(element, 'backdrop')) continue;
    const lineage = lineageOf(element);
    const hidden = lineage.filter(blocks.isHidden);
    for (const block of hidden) result.suspects.add(block);
    if (lineage.some(isChosen)) continue;
    if (hidden.some((block) => blocks.get(block)?.level === 'calm')) continue;
    if (isPageElement(element) || hasMoreElementsThan(element, PATCH_ELEMENTS)) {
      result.needsWholePass = true;
      continue;
    }
    const root = patchRootOf(element);
    if (!root) continue;
    if (changes.added.has(element)) result.addedCharacters += element.textContent?.length ?? 0;
    if (hidden.length === 0) {
      roots.add(root);
    } else if (changes.asked && !hidden.includes(element) && isDialog(element)) {
      // Pages keep dialogs in their footers, and this one was asked for.
      attention.keepOpen(element);
      result.needsWholePass = true;
    }
  }
  // A class on an ancestor can put a floating video back into its article.
  for (const block of blocks.all()) if (block.floats) result.suspects.add(block.element);
  result.roots = withoutNested(roots);
  return result;
}
