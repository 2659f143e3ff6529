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
  function patch<Owner>(
    owner: Owner,
    name: keyof Owner,
    skips: (self: Event, values: unknown[]) => boolean,
  ): void {
    owner[name] = new Proxy(owner[name] as () => unknown, {
      apply: (call, self: Event, values): unknown =>
        skips(self, values) ? undefined : Reflect.apply(call, self, values),
    }) as Owner[keyof Owner];
  }
  for (const name of ['preventDefault', 'stopPropagation', 'stopImmediatePropagation'] as const)
    patch(Event.prototype, name, isLock);
  // A loop that pins the page is known by asking, frame after frame, for the place where the page is.
  let loop = { caller: '', calledAt: 0, turns: 0 };
  function isPinning([first, second]: unknown[]): boolean {
    const [caller = '', now] = [new Error().stack, performance.now()];
    const isIdle = (second ?? (Object(first) as ScrollToOptions).top) === scrollY;
    if (isIdle && now - loop.calledAt > 250) loop = { caller, calledAt: now, turns: 0 };
    if (caller !== loop.caller || now - loop.calledAt > 250) return false;
    if (isIdle && now > loop.calledAt + 2) loop.turns++;
    loop.calledAt = now;
    return loop.turns > 5;
  }
  const isReset = (values: unknown[]): boolean =>
    (ignores('scroll') && window.event?.type === 'scroll') ||
    (ignores('trap') && isPinning(values));
  for (const name of ['scroll', 'scrollTo'] as const)
    patch(window, name, (_self, values) => isReset(values));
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
