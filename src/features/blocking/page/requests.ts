import { isAdCategory } from '../../../engine/verdict';
import { isVisible, lineageOf, rectOf, selectAll } from '../../../page/read/dom';
import type { BlocksView } from '../../../page/session/block';
import { MAX_URL_LENGTH } from '../../../protocol/blocking-limits';
import type { PageRequest } from '../../../protocol/blocking-messages';

const KINDS: Partial<Record<string, PageRequest['kind']>> = {
  script: 'script',
  iframe: 'frame',
  frame: 'frame',
  img: 'picture',
  image: 'picture',
  css: 'picture',
  // A link's request is a stylesheet's, or is made again by whatever it was preloaded for.
  link: 'asset',
  video: 'asset',
  audio: 'asset',
  track: 'asset',
};
const LOADERS = 'script[src], iframe, img';
/** Anything smaller may be a tracking pixel, and a frame of the default size one that nobody is meant to see. */
const MIN_PICTURE_WIDTH = 50;
const MIN_FRAME_AREA = 400 * 200;

function clipped(url: string): string {
  return url.split('#', 1)[0].slice(0, MAX_URL_LENGTH);
}

export function requestOf(entry: PerformanceResourceTiming): PageRequest {
  const { name, initiatorType, startTime, transferSize, encodedBodySize } = entry;
  const isStyle = initiatorType === 'css' && /\.css(?:\?|$)/.test(name);
  return {
    url: clipped(name),
    kind: isStyle ? 'asset' : (KINDS[initiatorType] ?? 'data'),
    place: null,
    // The page's own clock stands still while the computer sleeps.
    at: Date.now() - (performance.now() - startTime),
    bytes: encodedBodySize > 0 ? transferSize || encodedBodySize : 0,
  };
}

/** The one picture, frame or script that makes up a frame which the page has written itself. */
function soleLoaderIn(element: Element): Element | null {
  const body = element instanceof HTMLIFrameElement ? element.contentDocument?.body : null;
  if (!body?.ownerDocument.URL.startsWith('about:') || body.isContentEditable) return null;
  const parts = body.querySelectorAll(':not(a, div, span, center, style)');
  const isSole = parts.length === 1 && parts[0].matches(LOADERS) && body.innerText.trim() === '';
  return isSole ? parts[0] : null;
}

/** The page's scripts, frames and pictures from other origins, by their address. */
export function findLoaders(shadowRoots: ShadowRoot[]): Map<string, Element[]> {
  const addressOf = (element: Element): string => {
    const { currentSrc, src } = (soleLoaderIn(element) ?? element) as HTMLImageElement;
    return clipped(currentSrc || src || '');
  };
  const loaders = Map.groupBy(
    [
      ...selectAll(document.documentElement, LOADERS),
      ...shadowRoots.flatMap((root) => [...root.querySelectorAll(LOADERS)]),
    ],
    addressOf,
  );
  for (const url of loaders.keys())
    if (!url.startsWith('http') || url.startsWith(`${location.origin}/`)) loaders.delete(url);
  return loaders;
}

/** A frame that is blocked may leave no timing, and what a frame loads leaves none in the page. So its element stands for the request. */
export function requestOfFrame(url: string, element: Element): PageRequest | null {
  if (!(element instanceof HTMLIFrameElement)) return null;
  const { localName, loading, srcdoc } = (soleLoaderIn(element) ?? element) as HTMLIFrameElement;
  const kind = KINDS[localName];
  const isAsked = kind && loading !== 'lazy' && !srcdoc;
  return isAsked ? { url, kind, place: null, at: Date.now(), bytes: 0 } : null;
}

export function placeOf(element: Element, blocks: BlocksView): PageRequest['place'] {
  const block = lineageOf(element)
    .map((outer) => blocks.get(outer))
    .find(Boolean);
  if (block) {
    // What was hidden for being blocked, or restored by the user, is no evidence.
    const isFound = !block.restored && !block.reasons.some(({ code }) => code === 'blocked');
    return isFound && isAdCategory(block.category) ? 'slot' : null;
  }
  if (element instanceof HTMLImageElement)
    return element.naturalWidth >= MIN_PICTURE_WIDTH && isVisible(element) ? 'content' : null;
  if (!(element instanceof HTMLIFrameElement)) return null;
  const { width, height } = rectOf(element);
  return width * height >= MIN_FRAME_AREA ? 'content' : null;
}
