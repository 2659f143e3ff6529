// For the rules of releases 0.1.0 and 0.2.0, which stored a block's text but not its pictures and links.
import { hashOf } from '../../common/hash';
import { stablePartOf } from '../../engine/selectors/stable-names';
import type { Rule, Step } from '../../storage/rules/rule';
import { boxOf, floats, headingOf, lettersOf, passageIn } from './box';
import { hasOutgrown, MIN_TELLING_LENGTH, sole, type Candidates } from './candidates';
import { getAttribute, getAttributeNames, selectAll, textContent } from './dom';
import {
  CODE,
  collapsed,
  exactHashOf,
  firstAddressesOf,
  isRepeated,
  lastingText,
  MAX_RUNS,
  NO_TEXT,
  shapeOf,
  startHashOf,
} from './identity';

/** A `role` is 0 for a block that is no box, this for a box without a heading, and else this + 1 + its heading's hash. */
const BY_NAME = 1;
/** With less text than this, a label also has the block's `alt` text or host. */
const CLUED_LENGTH = 20;

function wholeHashOf(element: Element): number {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const runs: string[] = [];
  for (let node; runs.length < MAX_RUNS && (node = walker.nextNode());) {
    const isCode = CODE.test(node.parentElement?.localName ?? '');
    const run = isCode ? '' : collapsed(node.textContent).slice(0, 1000);
    if (run) runs.push(run);
  }
  return hashOf(lastingText(runs) || firstAddressesOf(element));
}

function cluesOf({ label }: Rule, { length }: Step): string[] {
  return length < CLUED_LENGTH && label.includes(' · ') ? label.split(' · ').map(lettersOf) : [];
}

function hasClues(element: Element, clues: string[]): boolean {
  if (clues.length === 0) return true;
  const values = [element, ...selectAll(element, '*')].flatMap((part) =>
    getAttributeNames.call(part).map((name) => getAttribute.call(part, name)),
  );
  const letters = lettersOf([textContent.call(element), ...values].join(''));
  return clues.every((clue) => letters.includes(clue));
}

/** The id that the rule names its block by, if any. */
function idOf({ named }: Step): string | undefined {
  return named.map((selector) => /#([\w-]+)$/.exec(selector)?.[1]).find(Boolean);
}

/** A position can fit several. Those that the label fits too will do, if they all hold the same. */
function narrow(elements: Element[], { label }: Rule): Element[] {
  const labelled = elements.filter((element) => hasClues(element, [lettersOf(label)]));
  const left = labelled.length > 0 ? labelled : elements;
  return new Set(left.map(exactHashOf)).size === 1 ? left : [];
}

function findByText({ all, named, placed }: Candidates, step: Step, rule: Rule): Element[] {
  const { text, whole, length, shape } = step;
  const clues = cluesOf(rule, step);
  const same = all.filter(
    (element) =>
      startHashOf(element) === text &&
      (whole === undefined || wholeHashOf(element) === whole) &&
      hasClues(element, clues),
  );
  const byName = same.filter((element) => named.has(element));
  if (byName.length > 0) return byName.length === 1 || isRepeated(byName) ? byName : [];
  if (text === NO_TEXT && rule.scope !== 'page') return [];
  const isTelling = length >= MIN_TELLING_LENGTH || (length === 0 && text !== NO_TEXT);
  const byPlace = same.filter((element) => placed.has(element));
  // It had an id that lasts, and these have only its label.
  const id = idOf(step);
  if (!isTelling && id && stablePartOf(id) === id) return [];
  if (byPlace.length > 1) return narrow(byPlace, rule);
  if (byPlace.length > 0 || (!isTelling && clues.length === 0)) return byPlace;
  // An element and its wrappers have one text, so the shape tells them apart.
  return sole(same.length > 1 ? same.filter((element) => shapeOf(element) === shape) : same);
}

/** Only a box whose changes today's rules would allow too, as far as the rule can show that. */
function isSameBox(element: Element, isNamed: boolean, step: Step, { label }: Rule): boolean {
  const { role, shape, text } = step;
  const hasShape = shapeOf(element) === shape;
  if (!isNamed && !(hasShape && shape !== 0)) return false;
  const [box, heading] = [boxOf(element), headingOf(element)];
  if (!box) return false;
  const ownRole = heading ? BY_NAME + 1 + hashOf(heading) : BY_NAME;
  const hasTitle = (heading !== '' && role !== undefined) || label.startsWith(box.title);
  if (ownRole !== (role ?? ownRole) || !hasTitle) return false;
  if (!(isNamed && box.title) && hasOutgrown(element, step)) return false;
  if (!isNamed && !heading) return false;
  const saysTheSame = startHashOf(element) === text || lettersOf(label) === box.passage;
  if (box.passage) return saysTheSame && box.addresses.length === 0;
  if (box.isList || (box.id && box.title)) return true;
  const wasReading = !passageIn(label.slice(box.title.length));
  return hasShape && wasReading && box.addresses.length === 0;
}

export function findEarlierBlock(candidates: Candidates, step: Step, rule: Rule): Element[] {
  const { all, named } = candidates;
  const id = rule.action === 'keep' && idOf(step);
  const slot = [...named].filter((own) => getAttribute.call(own, 'id') === id && !floats(own));
  if (slot.length === 1) return slot;
  const same = findByText(candidates, step, rule);
  if (same.length > 0) return same;
  return sole(all.filter((element) => isSameBox(element, named.has(element), step, rule)));
}
