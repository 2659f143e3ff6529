import { onScrollInput } from './scroll-input';
import { onInput, type Watch } from './watch';

/** A page may go to its top once for its own reasons. */
const MAX_PULLS = 2;

/** Brings a modal back if a timer keeps putting the page at its top while the user scrolls down. */
export function watchPullingBack(watch: Watch): void {
  let [isGoingDown, pulls] = [false, 0];
  onScrollInput(({ distance }) => (isGoingDown = distance > 0), watch);
  // A click may be on a link to the top, or on the scroll bar.
  onInput('pointerdown', () => ([isGoingDown, pulls] = [false, 0]), watch);
  onInput('keydown', ({ key }) => (isGoingDown &&= /Down| |End/.test(key)), watch);
  let wasDown = false;
  const onScroll = (): void => {
    const isPulled = wasDown && scrollY === 0 && isGoingDown && watch.modals().length > 0;
    wasDown = scrollY > 0;
    if (isPulled && ++pulls === MAX_PULLS) watch.giveUp('keptForScrolling');
  };
  addEventListener('scroll', onScroll, { passive: true, signal: watch.signal });
}
