import { isVisible, lineageOf, rectOf } from '../../page/read/dom';
import { pause } from '../../platform/pause';

const POLL_MILLISECONDS = 50;
const MAX_ANIMATION_MILLISECONDS = 4000;

export function isPinned(element: Element): boolean {
  return lineageOf(element).some((part) => getComputedStyle(part).position === 'fixed');
}

function scrolls(element: Element): boolean {
  const { overflowY } = getComputedStyle(element);
  return /auto|scroll/.test(overflowY) && element.scrollHeight > element.clientHeight;
}

/** By the page's own doing, be it by removing, hiding, collapsing or sliding it away. */
export function hasGone(element: Element): boolean {
  if (!isVisible(element)) return true;
  const { left, right, top, bottom, width, height } = rectOf(element);
  const isOutside = right <= 0 || bottom <= 0 || left >= innerWidth || top >= innerHeight;
  if (width < 2 || height < 2) return true;
  if (!isOutside || !isPinned(element)) return false;
  // The foot of a long dialog is only scrolled out of sight.
  const pane = lineageOf(element).slice(1).find(scrolls);
  return !pane || !isPinned(pane) || hasGone(pane);
}

/** Waits out a prompt's entrance or exit. Libraries ignore a press during one, or lose track of their state. */
export async function whenStill(element: Element): Promise<void> {
  const isBrief = ({ playState, effect }: Animation): boolean =>
    playState === 'running' &&
    Number(effect?.getComputedTiming().endTime) <= MAX_ANIMATION_MILLISECONDS;
  await pollFor(
    () => !element.getAnimations({ subtree: true }).some(isBrief),
    MAX_ANIMATION_MILLISECONDS,
  );
}

/** Resolves to the first answer that is not falsy, or to the last. */
export async function pollFor<Result>(look: () => Result, milliseconds: number): Promise<Result> {
  for (let waited = 0; ; waited += POLL_MILLISECONDS) {
    const result = look();
    if (result || waited >= milliseconds) return result;
    await pause(POLL_MILLISECONDS);
  }
}
