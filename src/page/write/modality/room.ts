import { isPageElement, rectOf } from '../../read/dom';
import { isBare } from '../../read/window-cover';
import { repair, type Change } from '../repair-marks';
import { widthRepair } from '../stylesheet';

type Edge = 'top' | 'bottom';

const MIN_BAR_HEIGHT = 28;
/** Pages round the room up, or add a gap. */
const MAX_SPARE_ROOM = 32;

function isWide({ width }: DOMRect): boolean {
  return width > 0.6 * innerWidth;
}

/** Takes back the room that the page made at an edge of the window for a bar with this box. */
export function planRoom(bar: DOMRect, parts: Element[]): Change[] {
  if (!isWide(bar) || bar.height < MIN_BAR_HEIGHT || bar.height > innerHeight / 2) return [];
  const edge: Edge = bar.top + bar.height / 2 < innerHeight / 2 ? 'top' : 'bottom';
  const fits = (room: number): boolean =>
    room > 0.75 * bar.height && room < bar.height + MAX_SPARE_ROOM;
  const changes: Change[] = [];
  const inFlow: [Element, CSSStyleDeclaration][] = [];
  /** By the site's own fixed header or footer. */
  let needed = 0;
  for (const part of parts) {
    const [style, box] = [getComputedStyle(part), rectOf(part)];
    const offset = parseFloat(style[edge]);
    if (!isWide(box)) continue;
    if (style.position !== 'static' && fits(offset)) changes.push(repair(part, `to-${edge}`));
    if (style.position !== 'fixed') inFlow.push([part, style]);
    else if (box.height < innerHeight / 2 && (offset === 0 || fits(offset)))
      needed = Math.max(needed, box.height);
  }
  for (const [part, style] of inFlow) {
    const box = rectOf(part);
    const distance =
      edge === 'top'
        ? box.top + scrollY
        : document.documentElement.scrollHeight - box.bottom - scrollY;
    if (!isPageElement(part) && distance > needed + bar.height + MAX_SPARE_ROOM) continue;
    for (const property of ['padding', 'margin'] as const) {
      if (!fits(parseFloat(style.getPropertyValue(`${property}-${edge}`)) - needed)) continue;
      // Only the top has a repair that leaves some room.
      if (edge === 'top') changes.push(repair(part, `${property}-top`, widthRepair(needed)));
      else if (needed === 0) changes.push(repair(part, `${property}-bottom`));
    }
    if (edge === 'top' && fits(new DOMMatrix(style.transform).f))
      changes.push(repair(part, 'unshift'));
    const isSpacer = needed === 0 && fits(box.height) && !isPageElement(part) && isBare(part);
    if (isSpacer && style.backgroundImage === 'none') changes.push(repair(part, 'backdrop'));
  }
  return changes;
}
