// What a person sees of a block. Each feature is one byte.
import { ofCount, ofShare } from '../../model/bytes';
import { MEDIA } from '../../signals/page';
import { neighboursOf } from '../../signals/siblings';
import { areaOf, coverOf, visibleBox, type Box, type Size } from '../../snapshot/layout';
import { Trait } from '../../snapshot/traits';
import { membersOf, type Block } from '../blocks';
import { labelOf, seenLabel, strongest, type Label } from './labels';
import { hasLabel, labelsIn, type Reading } from './reading';
import { adShapeOf, hasAdHeight, hasAdWidth } from './sizes';
import { ofChance, ofFlag, placeOfLabel, type Features } from './unmeasured';

/** A block as it is drawn. */
export interface Look {
  /** The innermost of its elements that can be seen, and the largest box among them. */
  node: number;
  box: Box;
  /** Its own boxes and those of its first pictures, frames and empty parts. */
  boxes: Box[];
  media: Box[];
  label: Label | undefined;
  position: string;
  /** Not so a drawer or a dialog that is still closed. */
  isShown: boolean;
  isBoxed: boolean;
  hasPicture: boolean;
}

const MAX_MEMBERS = 4;
const MAX_PARTS = 6;
const MAX_LABELS = 4;
const MIN_PICTURE_SIDE = 40;
const POSITIONS = ['static', 'absolute', 'sticky', 'fixed'];

function largest(boxes: Box[]): Box | undefined {
  return boxes.toSorted((a, b) => areaOf(b) - areaOf(a)).at(0);
}

function partsOf({ page, layout }: Reading, root: number, test: (node: number) => unknown): Box[] {
  const nodes: number[] = [];
  for (let node = root; node < page.end[root] && nodes.length < MAX_PARTS; node++)
    if (test(node)) nodes.push(node);
  return nodes.flatMap((node) => layout.box(node) ?? []);
}

/** `null` for a block that nobody can see, such as an ad blocker's bait. */
export function lookOf(reading: Reading, block: Block): Look | null {
  const { page, layout, words } = reading;
  const all = membersOf(page, block);
  const members = all.length > MAX_MEMBERS ? [all[0], ...all.slice(1 - MAX_MEMBERS)] : all;
  const boxes = members.map((node) => visibleBox(layout, node));
  const decorations = members.map((node) => layout.decoration(node));
  const positions = members.map((node) => POSITIONS.indexOf(layout.position(node)));
  const box = largest(boxes.filter((own) => own !== null));
  if (!box) return null;
  const isEmptyBox = (node: number): unknown =>
    page.traits[node] & Trait.Container && page.words[node] + page.media[node] === 0;
  const media = partsOf(reading, block.inner, (node) => page.traits[node] & MEDIA);
  const written = labelsIn(reading, block.outer).slice(0, MAX_LABELS);
  return {
    // A cell or a picture within a block that is hidden from the inside would leave its row behind.
    node:
      members.findLast((_, at) => boxes[at] && page.tag[members[at]] === 'tr') ??
      members[boxes.findIndex(Boolean)],
    box,
    boxes: [
      ...boxes.filter((own) => own !== null),
      ...media,
      ...partsOf(reading, block.inner, isEmptyBox),
    ],
    media: media.filter(({ width, height }) => Math.max(width, height) >= MIN_PICTURE_SIDE),
    label: strongest([
      ...written.map((label) => seenLabel(reading, words, label)),
      ...decorations.map(({ text }, at) => labelOf(words, members[at], text, 'text')),
    ]),
    position: POSITIONS[Math.max(0, ...positions)],
    isShown:
      box.x < layout.viewport.width &&
      box.x + box.width > 0 &&
      !decorations.some(({ isInvisible }) => isInvisible),
    isBoxed: decorations.some(({ isBoxed }) => isBoxed),
    hasPicture: decorations.some(({ hasPicture }) => hasPicture),
  };
}

export function adSizeOf({ boxes }: Look): Size | undefined {
  return boxes.find((box) => adShapeOf(box) === 'banner') ?? boxes.find(adShapeOf);
}

/** As tall as the window, and behind the page or down its margin. */
export function isWallpaper({ layout }: Reading, { box }: Look): boolean {
  const { width, height } = layout.viewport;
  const isAtEdge = box.x <= 0 || box.x + box.width >= width - 20;
  return isAtEdge && box.height >= 0.7 * height && box.y + layout.scroll.y < 0.3 * height;
}

export function measuredFeatures(reading: Reading, { outer }: Block, look: Look): Features {
  const { page, layout } = reading;
  const { viewport } = layout;
  const { box, boxes, media, label, position } = look;
  const picture = largest(media) ?? { width: 0, height: 0 };
  const parent = outer > 0 ? layout.box(page.parent[outer]) : null;
  const size = adSizeOf(look);
  const [before, after, , , holder] = placeOfLabel(reading, outer, label);
  const labelled = neighboursOf(page, outer, 2).filter((other) => hasLabel(reading, other));
  const floats = position === 'fixed';
  return {
    width: ofCount(box.width),
    height: ofCount(box.height),
    aspect: ofShare(box.height, box.width + box.height),
    shareOfWidth: ofShare(box.width, viewport.width),
    offCentre: ofShare(
      Math.max(0, Math.abs(2 * box.x + box.width - viewport.width)),
      viewport.width,
    ),
    top: floats ? 0 : 1 + ofCount(Math.max(0, box.y + layout.scroll.y)),
    position: POSITIONS.indexOf(position),
    lowInWindow: floats ? 1 + ofShare(Math.max(0, box.y + box.height / 2), 2 * viewport.height) : 0,
    cover: floats ? ofShare(coverOf(box, viewport), 1) : 0,
    wallpaper: ofFlag(isWallpaper(reading, look)),
    adSize: size ? (adShapeOf(size) === 'banner' ? 2 : 1) : 0,
    adHeight: ofFlag(boxes.some(hasAdHeight)),
    adWidth: ofFlag(boxes.some(hasAdWidth)),
    largeMedia: media.length,
    mediaWidth: ofCount(picture.width),
    mediaHeight: ofCount(picture.height),
    mediaShare: ofShare(areaOf(picture), areaOf(box)),
    areaPerWord: ofCount(areaOf(box) / 10 / (1 + page.words[outer])),
    shareOfParent: parent ? 1 + (ofShare(box.height, parent.height) >> 1) : 0,
    widthOfParent: parent ? 1 + (ofShare(box.width, parent.width) >> 1) : 0,
    isBoxed: ofFlag(look.isBoxed),
    hasPicture: ofFlag(look.hasPicture),
    seenSlotLabel: ofChance(label?.slot ?? 0),
    seenPaidLabel: ofChance(label?.paid ?? 0),
    wordsBeforeSeenLabel: before,
    wordsAfterSeenLabel: after,
    seenLabelHolder: holder,
    seenLabelsBeside: labelled.filter((other) =>
      seenLabel(reading, reading.words, labelsIn(reading, other)[0]),
    ).length,
  };
}
