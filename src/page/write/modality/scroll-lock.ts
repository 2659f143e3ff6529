import { childElements, isPageElement, lineageOf, rectOf } from '../../read/dom';
import { repair, type Change } from '../repair-marks';

const LOCKED = /hidden|clip/;
/** Content that is cut off by less is a matter of margins. */
const MIN_CUT = 60;
const MAX_CHILDREN = 200;

function unpin(element: Element, style: CSSStyleDeclaration): Change {
  // A pinned page keeps the reader's place as a negative offset.
  const offset = -parseFloat(style.top) || 0;
  return () => {
    const undo = repair(element, 'unpin')();
    if (offset > 0) scrollTo({ top: offset, behavior: 'instant' });
    return undo;
  };
}

/** A web app pins its body too, but then it has nothing to scroll to. */
function overflowsWindow(): boolean {
  const { documentElement: root, body } = document;
  return Math.max(root.scrollHeight, body.scrollHeight) > innerHeight + 1;
}

function planRootUnlocking(): Change[] {
  const { documentElement: root, body } = document;
  const overflows = overflowsWindow();
  const [rootStyle, bodyStyle] = [getComputedStyle(root), getComputedStyle(body)];
  const changes: Change[] = [];
  if (LOCKED.test(rootStyle.overflowY)) changes.push(repair(root, 'scroll'));
  if (overflows && rootStyle.position === 'fixed') changes.push(unpin(root, rootStyle));
  if (LOCKED.test(bodyStyle.overflowY)) changes.push(repair(body, 'overflow'));
  if (overflows && bodyStyle.position === 'fixed') changes.push(unpin(body, bodyStyle));
  return changes;
}

/** A map's tiles and a deck's slides overflow too, but they are positioned. */
function flowsPastWindow(wrapper: Element, inner: Element[]): boolean {
  const isInFlow = (element: Element): boolean =>
    /static|relative/.test(getComputedStyle(element).position);
  const firstPositioned = inner.findLastIndex((element) => !isInFlow(element));
  return [wrapper, ...inner.slice(firstPositioned + 1)].some((parent) =>
    childElements(parent, MAX_CHILDREN).some(
      (child) => rectOf(child).bottom > innerHeight + MIN_CUT && isInFlow(child),
    ),
  );
}

/**
 * Frees a wrapper around `content` that cuts the page off at the foot of the window. A paywall cuts
 * an article at some other height, and its page goes on below.
 */
function planWrapperUnlocking(content: Element): Change[] {
  if (document.documentElement.scrollHeight > innerHeight + MIN_CUT) return [];
  const lineage = lineageOf(content).filter((element) => !isPageElement(element));
  const changes: Change[] = [];
  for (const [depth, wrapper] of lineage.entries()) {
    const style = getComputedStyle(wrapper);
    if (/auto|scroll/.test(style.overflowY) && wrapper.scrollHeight > wrapper.clientHeight + 1)
      return changes;
    const { width, bottom } = rectOf(wrapper);
    const isPinned = style.position === 'fixed';
    const clips = LOCKED.test(style.overflowY) && Math.abs(bottom - innerHeight) < MIN_CUT;
    if (!(isPinned || clips) || width < innerWidth / 2) continue;
    if (changes.length === 0 && !flowsPastWindow(wrapper, lineage.slice(0, depth))) continue;
    const isPane = !isPinned && (wrapper.scrollTop > 0 || rectOf(wrapper).top > MIN_CUT / 2);
    // An app's pane scrolls by itself, under a header that stays.
    if (isPane && changes.length === 0) return [repair(wrapper, 'scroll')];
    changes.push(repair(wrapper, 'unclip'));
    if (isPinned) changes.push(unpin(wrapper, style));
  }
  return changes;
}

/** Nothing, unless some of the page is cut off. `content` is any part of it that shows. */
export function planUnlocking(content: Element | undefined): Change[] {
  const wrappers = content ? planWrapperUnlocking(content) : [];
  return wrappers.length > 0 || overflowsWindow() ? [...planRootUnlocking(), ...wrappers] : [];
}

/** A lock that a script has set, where a page's own is usually in its stylesheet. */
export function hasInlineLock(): boolean {
  return [document.documentElement, document.body].some(
    ({ style }) => LOCKED.test(style.overflowY) || style.position === 'fixed',
  );
}

export function hasRootLock(): boolean {
  return planRootUnlocking().length > 0;
}

export function hasRootClass(): boolean {
  return document.documentElement.className + document.body.className !== '';
}
