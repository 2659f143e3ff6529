import { isAlive } from '../platform/alive';

const TAKEOVER_EVENT = 'winnow:takeover';

/**
 * Makes this the page's only working instance, and returns false if there already is one. An
 * orphaned instance steps down; a live one ignores the event, since any page could send it.
 */
export function takeOver(stepDown: () => void): boolean {
  const scope = globalThis as { winnowIsAlive?: () => boolean };
  // `typeof`, because an element with this id would also appear as a global.
  if (typeof scope.winnowIsAlive === 'function' && scope.winnowIsAlive()) return false;
  scope.winnowIsAlive = isAlive;
  if (document.readyState !== 'loading') document.dispatchEvent(new Event(TAKEOVER_EVENT));
  document.addEventListener(TAKEOVER_EVENT, () => {
    if (!isAlive()) stepDown();
  });
  return true;
}
