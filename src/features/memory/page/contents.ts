import { EMPTY_SKETCH, sketchOf } from '../../../engine/describe/sketch';
import { hostOf } from '../../../engine/calm/addresses';
import { Hint, hintsOf, nameTokens } from '../../../engine/signals/names';
import { ownerOf } from '../../../common/site';
import { hashOf, mix } from '../../../common/hash';
import { countText } from '../../../engine/signals/text';
import { finish } from '../../../engine/slices';
import { Trait } from '../../../engine/snapshot/traits';
import { excerptOf, type Finding } from '../../../page/session/block';
import { capture } from '../../../page/read/capture';
import { countElements } from '../../../page/read/dom';
import { hasMoreElementsThan } from '../../../page/read/patch-roots';

export interface Contents extends Pick<Finding, 'sketch' | 'excerpt' | 'elements' | 'words'> {
  nodesVisited: number;
  /** Its own markup names it as an ad or a banner. */
  isNamed: boolean;
  /** Something in it comes from, or leads to, another site. */
  hasForeignPart: boolean;
}

const MAX_SLOT_ELEMENTS = 400;
const NOISE_NAMES = Hint.MaybeAd | Hint.Ad | Hint.Sponsored | Hint.Consent | Hint.Newsletter;
const SAMPLE_LENGTH = 300;
const NO_META = { url: '', title: '', description: '', keywords: '', type: '' };

/** What an element holds, with no layout. */
export function describe(element: Element): Contents & { isClosed: boolean } {
  const { snapshot, nodesVisited } = finish(capture(element, NO_META));
  const { words } = finish(countText(snapshot.runs));
  return {
    sketch: sketchOf(snapshot, 0),
    excerpt: excerptOf(snapshot, 0),
    elements: snapshot.tag.length,
    words: Math.round(words.reduce((sum, count) => sum + count, 0)),
    nodesVisited,
    isNamed:
      ((hintsOf(nameTokens(snapshot.names[0])) & NOISE_NAMES) |
        (snapshot.traits[0] & Trait.AdAttribute)) !==
      0,
    hasForeignPart: snapshot.address
      .map(hostOf)
      .some((host) => host !== '' && ownerOf(host) !== ownerOf(location.hostname)),
    isClosed: (snapshot.traits[0] & Trait.Concealed) !== 0,
  };
}

/** What a remembered place now holds. `null` if it is closed, or too large to be a slot. */
export function contentsOf(element: Element): Contents | null {
  if (hasMoreElementsThan(element, MAX_SLOT_ELEMENTS)) return null;
  const { isClosed, ...contents } = describe(element);
  return isClosed ? null : contents;
}

export function isEmpty(element: Element): boolean {
  return contentsOf(element)?.sketch === EMPTY_SKETCH;
}

/** Tells a template from a block that differs, with no walk in script. */
export function templateHashOf(element: Element): number {
  const text = element.textContent ?? '';
  const sample = text.slice(0, SAMPLE_LENGTH) + text.slice(-SAMPLE_LENGTH);
  return mix(mix(hashOf(sample), text.length), countElements(element));
}
