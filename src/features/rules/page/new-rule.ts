import { hashOf } from '../../../common/hash';
import {
  literalNameOf,
  ordinalOf,
  pathsTo,
  tagOf,
  writtenNameOf,
  writtenSubjectsOf,
} from '../../../engine/selectors/parts';
import { backdropOf } from '../../../page/read/backdrop';
import { contentsOf } from '../../../page/read/contents';
import { getAttribute, lineageOf, selectAll } from '../../../page/read/dom';
import { namedNodeOf } from '../../../page/read/named-node';
import { randomId } from '../../../protocol/address';
import type { Rule, Scope, Step } from '../../../storage/rules/rule';
import { MAX_SELECTOR_LENGTH } from '../../../storage/site-record/limits';
import { boxHashOf, boxOf, floats, twinOf } from '../../../page/read/box';
import {
  candidatesOf,
  select,
  SHORT_LENGTH,
  type Candidates,
  type Tree,
} from '../../../page/read/candidates';
import { boxesOf, copiesOf, findSlot } from '../../../page/read/find-block';
import {
  contentHashOf,
  DISTINCTIONS,
  holdingsOf,
  lengthOf,
  shapeOf,
  startHashOf,
} from '../../../page/read/identity';
import { currentPage, treesOf } from '../../../page/read/locate';

/** A slot is often hidden together with its label and wrappers. */
const MAX_SLOT_DEPTH = 3;
const MAX_ID_LENGTH = 300;

/** By the classes that it shares with its twins, and without its id. */
function kindOf(element: Element): string {
  const twin = twinOf(element);
  const shared = twin && getAttribute.call(twin, 'class')?.split(/\s+/);
  const own = namedNodeOf(element);
  const classes = own.classes.split(/\s+/).filter((name) => shared?.includes(name) ?? true);
  const node = { ...own, id: '', classes: classes.join(' ') };
  const tag = tagOf(node);
  const name = [writtenNameOf(node), literalNameOf(node)].find((subject) => subject !== tag);
  if (name && name.length <= MAX_SELECTOR_LENGTH) return name;
  const [near, far] = pathsTo(node, [own.classes ? tag : `${tag}:not([class])`]);
  return [far, near].find(({ length }) => length <= MAX_SELECTOR_LENGTH) ?? tag;
}

function stepTo(element: Element): Step {
  const tree = element.getRootNode() as Tree;
  const node = namedNodeOf(element);
  const tag = tagOf(node);
  const isSole = (selector: string): boolean => {
    const matches = selector.length <= MAX_SELECTOR_LENGTH ? select(tree, selector) : [];
    return matches.length === 1 && matches[0] === element;
  };
  const literal = literalNameOf(node);
  const isSelfNamed = /^(?:header|footer|nav|aside)$|-/.test(tag);
  const named = [
    pathsTo(node, [...writtenSubjectsOf(node), ...(isSelfNamed ? [tag] : [])]),
    pathsTo(node, literal === tag ? [] : [literal], literalNameOf),
  ].flatMap((series) => [...series].find(isSole) ?? []);
  const [, position] = pathsTo(
    node,
    [tag + ordinalOf(node)],
    (ancestor) => tagOf(ancestor) + ordinalOf(ancestor),
  );
  const [kin] = pathsTo(node, [tag], tagOf);
  return {
    named: [...new Set(named)],
    position,
    kin,
    kind: kindOf(element),
    text: startHashOf(element),
    content: contentHashOf(element),
    shape: shapeOf(element),
    length: lengthOf(element),
  };
}

/** The way to an element from the document, through its shadow hosts. */
function stepsTo(element: Element): Step[] {
  const tree = element.getRootNode();
  return [...(tree instanceof ShadowRoot ? stepsTo(tree.host) : []), stepTo(element)];
}

function distinctionOf(element: Element, copies: Element[]): Step['apart'] {
  const index = copies.indexOf(element);
  if (copies.length < 2 || index < 0) return undefined;
  for (const [way, distinguish] of DISTINCTIONS.entries()) {
    const hashes = distinguish(copies);
    const hash = hashes[index];
    if (hashes.every((other, at) => at === index || other !== hash)) return { way, hash };
  }
  return undefined;
}

/** A page opens all its dialogs in one overlay, so that is no slot. */
function slotOf(element: Element): Step['slot'] {
  const holder = [element, ...selectAll(element, '[id]')].find((own) =>
    getAttribute.call(own, 'id'),
  );
  if (!holder || floats(element)) return undefined;
  const [id, depth] = [getAttribute.call(holder, 'id') ?? '', lineageOf(holder).indexOf(element)];
  return depth <= MAX_SLOT_DEPTH && id.length <= MAX_ID_LENGTH ? { id, depth } : undefined;
}

/** Not for a block that is known well without it, since icons change with the theme and with each deployment. */
function withBackdrop(element: Element, step: Step, candidates: Candidates): Step {
  const mayBeTile = step.length <= SHORT_LENGTH && holdingsOf(element).pictures.length === 0;
  const isNeeded = mayBeTile || copiesOf(candidates, step).length > 1;
  return isNeeded ? { ...step, backdrop: hashOf(backdropOf(element)) } : step;
}

/** Adds to a step whatever else singles its block out on this page. */
function singleOut(element: Element, plain: Step, rule: Rule): Step {
  const trees = treesOf(rule, document);
  const candidates = candidatesOf(trees, plain);
  const step = withBackdrop(element, plain, candidates);
  const isOnly = (found: Element[]): boolean => found.length === 1 && found[0] === element;
  const apart = distinctionOf(element, copiesOf(candidates, step));
  const own = boxOf(element);
  const box = own && boxHashOf(element, own);
  // Hiding by an id alone would take the next thread's second post.
  const slot = rule.action === 'keep' ? slotOf(element) : undefined;
  return {
    ...step,
    ...(apart && { apart }),
    ...(isOnly(boxesOf(candidates, { ...step, box })) && { box }),
    ...(isOnly(findSlot(trees, { ...step, slot })) && { slot }),
  };
}

export function newRule(action: Rule['action'], element: Element, scope: Scope): Rule {
  const steps = stepsTo(element);
  const rule: Rule = {
    id: randomId(),
    action,
    steps,
    label: contentsOf(element).name,
    created: Date.now(),
    scope,
    ...(scope === 'page' && { page: currentPage() }),
  };
  if (scope === 'alike') return rule;
  return { ...rule, steps: steps.with(-1, singleOut(element, steps[steps.length - 1], rule)) };
}
