import { isPageElement, MARK_PREFIX, rectOf } from '../../../page/read/dom';

/** What the page's handlers did with one event. */
export interface Trace {
  /** By a handler for the whole page. A map or a slider that cancels its own events does not count. */
  isCancelled: boolean;
  /** It was cancelled on its way in, before the part that it was aimed at had a say. */
  isIntercepted: boolean;
  /** A handler changed the document, and so had a use for the event. */
  isUsed: boolean;
}

/** Call it while the event is at the window, on its way in. `scroller` is the pane that holds the page, if one does. */
export function traceEvent(event: Event, scroller?: Element): Promise<Trace> {
  const path = event.composedPath().filter((node) => node instanceof Element);
  const inner = path.slice(
    0,
    scroller && path.includes(scroller) ? path.indexOf(scroller) : undefined,
  );
  const part = inner.findLast(
    (element) => !isPageElement(element) && rectOf(element).height < innerHeight,
  );
  const listening = new AbortController();
  let [onEntry, onExit]: (boolean | undefined)[] = [];
  const note = (at: Element, capture: boolean, set: (isCancelled: boolean) => void): void =>
    at.addEventListener(event.type, (seen) => seen === event && set(event.defaultPrevented), {
      capture,
      passive: true,
      signal: listening.signal,
    });
  if (part) {
    // The part's own handlers come before these, so the entry is noted at its parent.
    note(path[path.indexOf(part) + 1], true, (isCancelled) => (onEntry = isCancelled));
    note(part, false, (isCancelled) => (onExit = isCancelled));
  }
  let isUsed = false;
  // An observer is told after each handler, so a ticker's changes do not count.
  const observer = new MutationObserver((records) => {
    const isPages = records.some(({ attributeName }) => !attributeName?.startsWith(MARK_PREFIX));
    isUsed ||= isPages && event.eventPhase !== Event.NONE;
  });
  observer.observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributes: true,
  });
  return new Promise((resolve) =>
    setTimeout(() => {
      listening.abort();
      observer.disconnect();
      const isLocal = onEntry === false && onExit !== false;
      resolve({
        isCancelled: event.defaultPrevented && !isLocal,
        isIntercepted: event.defaultPrevented && part !== undefined && onEntry !== false,
        isUsed,
      });
    }),
  );
}
