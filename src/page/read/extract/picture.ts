import { childElements, getAttributeNames, selectAll } from '../dom';
import { escape, safeAddress } from './escape';
import { attributeOf, hasTag } from './nodes';
import type { Source } from './source';

const MIN_SIDE = 24;
const LAZY_ADDRESS = /^data-(?:[\w-]*src|original|lazy|url)$/;
/** These name the picture itself, where others may name one for a hover or an error. */
const OWN_ADDRESS = /^data-(?:src|lazy-src|original)$/;
const LAZY_SET = /^data-[\w-]*srcset$/;

function largestIn(sourceSet: string): string | undefined {
  // An address may hold commas of its own, but no space.
  return [...sourceSet.matchAll(/([^\s,]\S*?)(?:\s+([\d.]+)[wx]\s*(?:,|$)|,\s|\s*$)/g)]
    .sort((a, b) => Number(a[2] ?? 1) - Number(b[2] ?? 1))
    .at(-1)?.[1];
}

function valuesOf(element: Element, name: RegExp): string[] {
  return getAttributeNames
    .call(element)
    .flatMap((own) => (name.test(own) ? attributeOf(element, own) : []));
}

/** The copy that lazy loaders leave for browsers without scripts, which a live page holds as text. */
function fallbackOf(picture: Element): string | undefined {
  const noscript = [picture.nextElementSibling, picture.previousElementSibling].find(
    (sibling) => sibling && hasTag(sibling, 'noscript'),
  );
  return /<img\b[^>]*?\ssrc="([^"]+)"/
    .exec(noscript?.innerHTML ?? '')?.[1]
    .replaceAll('&amp;', '&');
}

/** As it is drawn or, if it has not loaded, as its markup says. False if neither tells. */
export function isSmallerThan(picture: HTMLImageElement, side: number): boolean {
  const stated = ['width', 'height'].map((name) => Number(picture.getAttribute(name)));
  if (picture.naturalWidth > 1)
    return Math.max(picture.width, picture.height) < side || picture.height === 0;
  return Math.max(...stated) > 0 ? Math.max(...stated) < side : picture.naturalWidth === 1;
}

export function pictureOf(picture: HTMLImageElement, { base, onPicture }: Source): string {
  const { parentElement: parent } = picture;
  const sources =
    parent && hasTag(parent, 'picture')
      ? childElements(parent).filter((own) => hasTag(own, 'source'))
      : [];
  const first = (addresses: (string | undefined)[]): string =>
    addresses.map((address) => safeAddress(address, base)).find(Boolean) ?? '';
  const lazy = first([
    ...valuesOf(picture, LAZY_ADDRESS).filter((value) => /[./]/.test(value)),
    ...[picture, ...sources].flatMap((own) => valuesOf(own, LAZY_SET)).map(largestIn),
    fallbackOf(picture),
  ]);
  const loaded = first([
    picture.currentSrc,
    attributeOf(picture, 'src'),
    ...[picture, ...sources].map((own) => largestIn(attributeOf(own, 'srcset'))),
  ]);
  // Until a lazy picture is in view, its `src` is a blank.
  const hasLoaded = picture.naturalWidth >= MIN_SIDE && loaded !== '';
  // A placeholder may be as large as the picture.
  const awaited = picture.srcset || sources.length > 0 ? [] : valuesOf(picture, OWN_ADDRESS);
  const address = hasLoaded
    ? first([...awaited.filter((value) => /^[^{]*[./][^{]*$/.test(value)), loaded])
    : lazy || loaded;
  if (!address || ((hasLoaded || !lazy) && isSmallerThan(picture, MIN_SIDE))) return '';
  onPicture?.(picture, address);
  return `<img src="${escape(address)}" alt="${escape(picture.alt.replace(/[<>\s]+/g, ' '))}">`;
}

/** A button that holds one, and no words, is there to enlarge it. */
export function holdsPicture(button: Element): boolean {
  return selectAll(button, 'img').some(
    (own) => hasTag(own, 'img') && !isSmallerThan(own, 4 * MIN_SIDE),
  );
}
