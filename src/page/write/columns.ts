import { childElements, parentOf, rectOf, selectAll } from '../read/dom';
import { repair, type Change } from './repair-marks';
import { widthRepair, type Repair } from './stylesheet';

interface Item {
  element: Element;
  box: DOMRect;
}

const MIN_GAP = 90;
const MIN_COLUMN = 280;
const MAX_ITEMS = 300;
const MAX_SAMPLES = 20;
const SPANNING = 0.75;

function isBeside({ box: a }: Item, { box: b }: Item): boolean {
  const sharedHeight = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return sharedHeight > 2 && (a.right <= b.left + 2 || b.right <= a.left + 2);
}

/** The element that lays this one out. */
export function containerOf(element: Element): Element | null {
  const parent = parentOf(element);
  return parent && getComputedStyle(parent).display === 'contents' ? containerOf(parent) : parent;
}

function itemsOf(container: Element): Item[] {
  return childElements(container, MAX_ITEMS).flatMap((element) => {
    const box = rectOf(element);
    if (box.width === 0 && getComputedStyle(element).display === 'contents')
      return itemsOf(element);
    return box.width > 1 && box.height > 1 ? [{ element, box }] : [];
  });
}

function isInFlow({ element }: Item): boolean {
  const { position } = getComputedStyle(element);
  return position !== 'absolute' && position !== 'fixed';
}

/** Whether a column holds a picture or a paragraph that would grow with it. */
function spansColumn(column: Element, { width }: DOMRect): boolean {
  return selectAll(column, 'img, p')
    .slice(0, MAX_SAMPLES)
    .some((part) => rectOf(part).width > SPANNING * width);
}

function planOneColumn(
  container: Element,
  style: CSSStyleDeclaration,
  main: Item,
  staying: Item[],
  centres: boolean,
): Change[] {
  const isGrid = style.display.includes('grid');
  const changes = isGrid ? [repair(container, 'one-track', 'auto-rows')] : [];
  // Padding on one side only was reserved for the block that went.
  if (Math.abs(parseFloat(style.paddingLeft) - parseFloat(style.paddingRight)) > MIN_GAP)
    changes.push(repair(container, 'unpad'));
  for (const { element, box } of staying) {
    const repairs: Repair[] = isGrid ? ['any-cell'] : [];
    const inColumn =
      Math.abs(box.left - main.box.left) < 2 && Math.abs(box.width - main.box.width) < 2;
    if (inColumn) repairs.push('fill');
    if (inColumn && (centres || spansColumn(element, box)))
      repairs.push('capped', widthRepair(box.width));
    if (repairs.length > 0) changes.push(repair(element, ...repairs));
  }
  return changes;
}

function planGrid(container: Element, going: Item[], staying: Item[]): Change[] {
  const [first] = staying;
  const areCards = [...going, ...staying].every(
    ({ box }) => Math.abs(box.width - first.box.width) < 2,
  );
  if (areCards && staying.length > 1) return [];
  const isOneRow =
    staying.length > 1 &&
    staying.length <= 4 &&
    staying.every(
      (item, index) =>
        index === 0 || (isBeside(item, first) && item.box.left > staying[index - 1].box.left),
    );
  if (
    isOneRow &&
    staying.some(({ box }) => box.width >= MIN_COLUMN) &&
    going.some(({ box }) => box.width >= MIN_GAP)
  ) {
    return [
      repair(container, 'row'),
      ...staying.map(({ element, box }) => repair(element, 'share', widthRepair(box.width))),
    ];
  }
  return going.map(({ element }) => repair(element, 'keep-cell'));
}

/** A footer that clears the floats above it is what stretches their background panel. */
function containFloats(
  container: Element,
  { display }: CSSStyleDeclaration,
  going: Item[],
): Change[] {
  const last = going.at(-1);
  const clears = display === 'block' && last && getComputedStyle(last.element).clear !== 'none';
  return clears ? [repair(container, 'hold-floats')] : [];
}

/**
 * Measures a container before some of its children are hidden, and plans how to close the gap
 * without squeezing what stays. `centres` keeps any lone column at its width; otherwise one of cards fills the gap.
 */
export function planColumns(
  container: Element,
  isGoing: (element: Element) => boolean,
  centres: boolean,
): Change[] {
  const style = getComputedStyle(container);
  const isGrid = style.display.includes('grid');
  const isFlex = style.display.includes('flex');
  if (style.display.includes('table') || (!isGrid && !isFlex && !centres)) return [];
  const items = itemsOf(container);
  const going = items.filter(({ element }) => isGoing(element));
  const others = items.filter(({ element }) => !isGoing(element));
  const sides = going.filter((gone) => others.some((other) => isBeside(gone, other)));
  if (sides.length === 0 && !isGrid) return containFloats(container, style, going);

  const staying = others.filter(isInFlow);
  if (staying.length === 0) return [];
  const isOneColumn = staying.every((item) => !staying.some((other) => isBeside(item, other)));
  if (sides.length === 0) {
    const spansTracks = going.some(({ box }) => box.height >= 40);
    return isOneColumn && spansTracks ? [repair(container, 'auto-rows')] : [];
  }
  const [main] = staying
    .filter((item) => sides.some((side) => isBeside(item, side)))
    .sort((a, b) => b.box.width - a.box.width);
  const leavesGap =
    main &&
    main.box.width >= MIN_COLUMN &&
    main.box.height >= 100 &&
    sides.some(({ box }) => box.width >= MIN_GAP);
  if (isOneColumn && leavesGap) return planOneColumn(container, style, main, staying, centres);
  return isGrid ? planGrid(container, sides.filter(isInFlow), staying) : [];
}
