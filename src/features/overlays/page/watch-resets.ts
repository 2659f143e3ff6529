import type { Watch } from './watch';

const MAX_RESETS = 3;

/** Undoes a handler that puts the page back each time that it is scrolled. */
export function watchResets(watch: Watch): void {
  let [rest, resets] = [scrollY, 0];
  const onScroll = ({ target }: Event): void => {
    if (target !== document) return;
    const reached = scrollY;
    // Added now, this comes after the page's own handlers.
    const afterHandlers = (): void => {
      const isReset = scrollY !== reached && scrollY === rest;
      rest = scrollY;
      if (!isReset) return;
      void watch.ignore('scroll').then(() => {
        if (++resets > MAX_RESETS) watch.giveUp('keptForScrolling');
        else scrollTo({ top: reached, behavior: 'instant' });
      });
    };
    addEventListener('scroll', afterHandlers, { once: true, passive: true, signal: watch.signal });
  };
  addEventListener('scroll', onScroll, { capture: true, passive: true, signal: watch.signal });
}
