import browser from 'webextension-polyfill';
import { REPAIR_ATTRIBUTE } from '../../../page/write/stylesheet';
import type { Address } from '../../../protocol/address';
import { targetOf } from '../../../protocol/inject';

/**
 * Runs in the page's own world, so it can use nothing from this module. A trap cancels a press on its
 * way in, where no listener of another world can get past it. This does nothing once the root's marks have gone.
 */
function patchPage(attribute: string): void {
  const ignores = (lock: string): boolean =>
    document.documentElement.matches(`[${attribute}~="ignore-${lock}"]`);
  let isPressTrapped = false;
  function isLock(event: Event): boolean {
    const { currentTarget, eventPhase, type } = event;
    const isOuter = [window, document, document.documentElement, document.body].some(
      (outer) => outer === currentTarget,
    );
    if (!isOuter || eventPhase !== Event.CAPTURING_PHASE) return false;
    if (/^(?:pointerdown|mousedown|touchstart)$/.test(type))
      return (isPressTrapped = ignores('trap'));
    // A router takes clicks here too, but leaves the press before them alone.
    if (type === 'click') return ignores('click') || (isPressTrapped && ignores('trap'));
    return (type === 'focusin' || (event as KeyboardEvent).key === 'Tab') && ignores('trap');
  }
  function patch<Owner>(owner: Owner, name: keyof Owner, skips: (self: Event) => boolean): void {
    owner[name] = new Proxy(owner[name] as () => unknown, {
      apply: (call, self: Event, values): unknown =>
        skips(self) ? undefined : Reflect.apply(call, self, values),
    }) as Owner[keyof Owner];
  }
  for (const name of ['preventDefault', 'stopPropagation', 'stopImmediatePropagation'] as const)
    patch(Event.prototype, name, isLock);
  for (const name of ['scroll', 'scrollTo'] as const)
    patch(window, name, () => window.event?.type === 'scroll' && ignores('scroll'));
}

export async function ignoreLocks(address: Address): Promise<void> {
  await browser.scripting.executeScript({
    target: await targetOf(address),
    world: 'MAIN',
    func: patchPage,
    args: [REPAIR_ATTRIBUTE],
    injectImmediately: true,
  });
}
