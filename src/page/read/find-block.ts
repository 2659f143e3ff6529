import { hashOf } from '../../common/hash';
import type { Rule, Step } from '../../storage/rules/rule';
import { backdropOf } from './backdrop';
import { boxHashOf, boxOf, isTileAmong } from './box';
import {
  hasOutgrown,
  MIN_TELLING_LENGTH,
  select,
  sole,
  type Candidates,
  type Tree,
} from './candidates';
import { lineageOf } from './dom';
import {
  contentHashOf,
  DISTINCTIONS,
  holdingsOf,
  isRepeated,
  lengthOf,
  shapeOf,
  startHashOf,
  withoutPeers,
} from './identity';

function hasBackdrop(element: Element, { backdrop }: Step): boolean {
  return backdrop === undefined || hashOf(backdropOf(element)) === backdrop;
}

/** Those that hold what the block held. */
export function copiesOf({ all }: Candidates, step: Step): Element[] {
  const { content, text, length } = step;
  // The browser's own `textContent` rules out nearly all, far sooner than a walk.
  const startsAlike = (element: Element): boolean =>
    length === 0 ? lengthOf(element) === 0 : startHashOf(element) === text;
  return all.filter(
    (element) =>
      startsAlike(element) && contentHashOf(element) === content && hasBackdrop(element, step),
  );
}

/** Those that are the same box, by a name or a title. */
export function boxesOf({ all, named }: Candidates, step: Step): Element[] {
  if (step.box === undefined) return [];
  return all.filter((element) => {
    const isNamed = named.has(element);
    if (!isNamed && (step.shape === 0 || shapeOf(element) !== step.shape)) return false;
    const box = boxOf(element);
    if (!box || boxHashOf(element, box) !== step.box) return false;
    if (box.id ? isTileAmong(element, all) : !box.isList && !hasBackdrop(element, step))
      return false;
    if (box.title) return isNamed || !hasOutgrown(element, step);
    return isNamed && (box.id !== '' || !hasOutgrown(element, step));
  });
}

export function findSlot(trees: Tree[], step: Step): Element[] {
  const { slot } = step;
  if (!slot) return [];
  const holders = trees.flatMap((tree) => select(tree, `[id=${JSON.stringify(slot.id)}]`));
  // Where the slot has no wrapper, the element that far out may be the whole article.
  return sole(holders)
    .flatMap((holder) => lineageOf(holder).at(slot.depth) ?? [])
    .filter((element) => slot.depth === 0 || !hasOutgrown(element, step));
}

function findByContent(candidates: Candidates, step: Step, { scope }: Rule): Element[] {
  const { named, placed } = candidates;
  const copies = copiesOf(candidates, step);
  if (copies.length === 0) return [];
  const { runs, pictures, links } = holdingsOf(copies[0]);
  const length = [...runs.map(({ text }) => text), ...pictures, ...links].join('').length;
  // A gradient is as often a decoration that many blocks share.
  const hasPicture =
    pictures.length > 0 || (step.backdrop !== undefined && backdropOf(copies[0]).includes('url('));
  const isTelling = length >= MIN_TELLING_LENGTH || hasPicture;
  // What is blank on one page may be a chart on the next.
  const mayGoByPlace = length > 0 || scope === 'page';
  if (step.apart) {
    const { way, hash } = step.apart;
    const hashes = DISTINCTIONS.at(way)?.(copies) ?? [];
    const own = sole(copies.filter((_, at) => hashes[at] === hash));
    return own.filter((copy) => mayGoByPlace || named.has(copy));
  }
  if (copies.length > 1) {
    const own = copies.filter((copy) => named.has(copy));
    if (own.length === 1) return withoutPeers(copies).has(own[0]) ? own : [];
    return isTelling && isRepeated(own) && new Set(own.map(backdropOf)).size === 1 ? own : [];
  }
  return copies.filter(
    (copy) => isTelling || named.has(copy) || (mayGoByPlace && placed.has(copy)),
  );
}

/** By the id of a kept slot, else by what it holds, else as a box. Each counts only if it singles a block out. */
export function findBlock(
  trees: Tree[],
  candidates: Candidates,
  step: Step,
  rule: Rule,
): Element[] {
  const slot = findSlot(trees, step);
  if (slot.length > 0) return slot;
  const same = findByContent(candidates, step, rule);
  return same.length > 0 ? same : sole(boxesOf(candidates, step));
}
