import type { Subject } from '../../calm/subject';
import type { Context } from '../../context';
import { ABOUT_ADS, ABOUT_SPONSORS, PREVIEW } from '../../phrases/blocks';
import { CHROME } from '../../signals/names';
import { climb, isPageRoot, type Page } from '../../signals/page';
import { isExample, neighboursOf, recordsBeside, wrapperOf } from '../../signals/siblings';
import type { Box } from '../../snapshot/layout';
import { contains, textOf } from '../../snapshot/snapshot';
import { Trait } from '../../snapshot/traits';
import type { Label } from './labels';
import { AD_HINTS, SLOT_WORDS } from './markup';

// How a candidate stands to what is around it.

const RAIL_WIDTH = 420;
const PREVIEW_LEVELS = 4;

export function isInRail({ layout }: Context, box: Box): boolean {
  const { width } = layout.viewport;
  return box.width <= RAIL_WIDTH && (box.x > 0.6 * width || box.x + box.width < 0.3 * width);
}

/** As tall as the window, and behind the page or down its margin. */
export function isWallpaper({ layout }: Context, box: Box): boolean {
  const { width, height } = layout.viewport;
  const isAtEdge = box.x <= 0 || box.x + box.width >= width - 20;
  return isAtEdge && box.height >= 0.7 * height && box.y + layout.scroll.y < 0.3 * height;
}

/** An empty box as large as its parent gives room to something that is laid over it. */
export function isSizer({ page, layout }: Context, node: number, box: Box): boolean {
  const parent = page.parent[wrapperOf(page, node)];
  const outer = parent < 0 ? null : layout.box(parent);
  return outer !== null && box.height > 0.9 * outer.height && box.width > 0.9 * outer.width;
}

/** Neighbours of the same build: a row of logos, or the placeholders of a list that is loading. */
export function countTwins(page: Page, node: number): number {
  const wrapper = wrapperOf(page, node);
  const ownRuns = page.runTo[wrapper] - page.runFrom[wrapper];
  const hasTextBetween = (other: number): boolean =>
    page.runFrom[Math.max(other, wrapper)] - page.runTo[Math.min(other, wrapper)] > ownRuns;
  return neighboursOf(page, wrapper, 2).filter(
    (other) =>
      !hasTextBetween(other) &&
      page.tag[other] === page.tag[wrapper] &&
      page.end[other] - other === page.end[wrapper] - wrapper &&
      page.media[other] === page.media[wrapper] &&
      page.words[other] === page.words[wrapper],
  ).length;
}

/** Where "Advertisement" is data or a title, as in a table of costs or a manual. */
export function isData(page: Page, label: number): boolean {
  const line = climb(page, label, (_ancestor, child) => !(page.traits[child] & Trait.Block));
  const isItem = /^(?:li|dt|dd|td|th|label|option|summary|figcaption)$/;
  return (
    (page.words[line] === page.words[label] && isItem.test(page.tag[line])) ||
    isItem.test(page.tag[label]) ||
    (page.traitsAbove[label] & (Trait.Button | Trait.Form)) !== 0
  );
}

/** A heading or a title just before it calls it a preview, as in a tool that makes ads. */
export function isPreview(page: Page, node: number): boolean {
  const says = (other: number): boolean =>
    page.words[other] > 0 &&
    page.words[other] <= 5 &&
    PREVIEW.test(textOf(page, other, 60).toLowerCase());
  if (isExample(page, node)) return true;
  let outer = node;
  for (let level = 0; level < PREVIEW_LEVELS && outer > 0; level++, outer = page.parent[outer]) {
    if (PREVIEW.test(`${page.names[outer]} ${page.label[outer]}`.toLowerCase())) return true;
    if (neighboursOf(page, outer, 2).some((other) => other < outer && says(other))) return true;
  }
  return false;
}

export function isOwnSubject(subject: Subject, node: number): boolean {
  return subject.covers(node, ABOUT_ADS, ABOUT_SPONSORS);
}

/** A classified advert's page names its text, price and photo alike. */
export function sharesNameWithText(page: Page, node: number, labels: Map<number, Label>): boolean {
  const isNamedText = (other: number): boolean =>
    (page.hints[other] & AD_HINTS) !== 0 &&
    page.words[other] - page.linkWords[other] > 3 &&
    ![...labels.keys()].some((label) => contains(page, other, label));
  const wrapper = wrapperOf(page, node);
  return !(page.landmarksAbove[node] & CHROME) && neighboursOf(page, wrapper).some(isNamedText);
}

/** The records beside a card that show no label, as a share of all those beside it. `null` if it is in no list. */
export function unlabelledShare(page: Page, node: number, seen: number[]): number | null {
  const wrapper = wrapperOf(page, node);
  // What a feed adds later is read without the records around it.
  if (wrapper === 0 && !isPageRoot(page, wrapper)) return 1;
  const records = recordsBeside(page, wrapper);
  const unlabelled = records.filter((other) => !seen.some((label) => contains(page, other, label)));
  return records.length > 0 ? unlabelled.length / records.length : null;
}

/** The records beside this one have another word in the label's place, as in a column of states. */
export function isField(
  page: Page,
  node: number,
  label: number,
  labels: Map<number, Label>,
): boolean {
  const record = wrapperOf(page, node);
  const hasValue = (other: number): boolean => {
    const place = other + label - record;
    return (
      page.end[other] - other === page.end[record] - record &&
      page.tag[place] === page.tag[label] &&
      page.words[place] <= SLOT_WORDS &&
      (!labels.has(place) || labels.get(place)?.isSeen === true) &&
      /^\D+$/.test(textOf(page, place, 40))
    );
  };
  const others = recordsBeside(page, record);
  return others.length > 1 && others.every(hasValue);
}

/** The label belongs to one of several records in the block, and says nothing of the others. */
export function labelsOnlyPart({ page, layout }: Context, node: number, label: number): boolean {
  const isTeaser = (block: number): boolean => page.links[block] > 0 && page.words[block] > 5;
  const heightOf = (block: number): number => layout.box(block)?.height ?? 0;
  for (let part = label; part > node; part = page.parent[part]) {
    const others = neighboursOf(page, part, 2).filter(isTeaser);
    const isTile = others.length > 1 && heightOf(part) > 0.8 * heightOf(others[0]);
    if (others.length > 0 && (isTeaser(part) || isTile)) return true;
  }
  return false;
}

/** A site reserves the same room for each of its slots. Boxes inside one another count once. */
export function countByHeight(
  { page, layout }: Context,
  candidates: number[],
): (node: number) => number {
  const heightOf = (node: number): number => Math.round(layout.box(node)?.height ?? 0);
  const counts = new Map<number, number>();
  let coveredUntil = 0;
  for (const node of candidates) {
    if (node < coveredUntil || page.words[node] > SLOT_WORDS) continue;
    counts.set(heightOf(node), (counts.get(heightOf(node)) ?? 0) + 1);
    coveredUntil = page.end[node];
  }
  return (node) => counts.get(heightOf(node)) ?? 0;
}
