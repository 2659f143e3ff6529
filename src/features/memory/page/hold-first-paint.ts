import { setAdopted } from './adopt-sheet';

/** Storage is slower than this only when something is wrong, and the page must not wait for that. */
const MAX_HOLD_MILLISECONDS = 150;

/**
 * A page with nothing to fetch can reach its first frame before storage has said what to prehide, so
 * its body is not painted until `known` settles. Opacity changes no layout and is not inherited.
 */
export function holdFirstPaint(known: Promise<unknown>): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('body { opacity: 0 !important }');
  setAdopted(sheet, true);
  const timer = setTimeout(release, MAX_HOLD_MILLISECONDS);
  function release(): void {
    clearTimeout(timer);
    setAdopted(sheet, false);
  }
  known.then(release, release);
}
