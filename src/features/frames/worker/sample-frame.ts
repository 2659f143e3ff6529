import type { DocumentGlobal } from '../../../protocol/address';
import type { FrameSearch } from '../../../protocol/frame-messages';

/** What a frame shows, seen from inside. */
export interface FrameSample {
  /** The name that its document goes by. */
  document: string;
  /** Its element's `src` is not changed by a redirect or a link. */
  address: string;
  /** The start of it. */
  text: string;
  /** A password, a card's number or a one-time code. */
  asksForSecret: boolean;
  /** These three are shares of its window, each of the largest such element. */
  editorShare: number;
  playerShare: number;
  frameShare: number;
}

/**
 * Runs in every frame of the tab, so it can use nothing from this module. Each but the one that is
 * searched for returns at once, unread. `name` is for a document that has none yet.
 */
export function sampleOwnFrame(
  { parentPath, index, width, height }: FrameSearch,
  name: string,
): FrameSample | null {
  // Past the last frame, a window of another origin throws.
  const childOf = (outer: Window | null, at: number): Window | null =>
    outer && at < outer.length ? outer[at] : null;
  if (window === top || parent !== parentPath.reduce(childOf, top)) return null;
  let ownIndex = parent.length - 1;
  while (ownIndex >= 0 && parent[ownIndex] !== window) ownIndex--;
  if (ownIndex !== (index ?? -1)) return null;
  if (index === null && Math.abs(innerWidth - width) + Math.abs(innerHeight - height) > 4)
    return null;
  const { body } = document;
  if (!body || document.readyState === 'loading' || !/html/.test(document.contentType)) return null;

  const shareOf = (selector: string): number =>
    [...document.querySelectorAll(selector)].reduce((most, element) => {
      const box = element.getBoundingClientRect();
      return Math.max(most, (box.width * box.height) / (innerWidth * innerHeight || 1));
    }, 0);
  const scope = globalThis as DocumentGlobal;
  if (typeof scope.winnowDocument !== 'string') scope.winnowDocument = name;
  return {
    document: scope.winnowDocument,
    address: location.protocol.startsWith('http') ? location.host + location.pathname : '',
    text: body.innerText.slice(0, 10_000),
    asksForSecret:
      shareOf('[type="password"], [autocomplete*="cc-"], [autocomplete="one-time-code"]') > 0,
    editorShare: body.isContentEditable ? 1 : shareOf('textarea, [contenteditable]:read-write'),
    playerShare: shareOf('video, canvas, embed, object'),
    frameShare: shareOf('iframe:not([allowfullscreen]), frameset'),
  };
}
