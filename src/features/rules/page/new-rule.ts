import {
  literalNameOf,
  ordinalOf,
  pathsTo,
  tagOf,
  writtenNameOf,
  writtenSubjectsOf,
} from '../../../engine/selectors/parts';
import { contentsOf } from '../../../page/read/contents';
import { getAttribute } from '../../../page/read/dom';
import { namedNodeOf } from '../../../page/read/named-node';
import { randomId } from '../../../protocol/address';
import type { Rule, Scope, Step } from '../../../storage/rules/rule';
import { MAX_SELECTOR_LENGTH } from '../../../storage/site-record/limits';
import {
  lengthOf,
  roleOf,
  shapeOf,
  startHashOf,
  twinOf,
  wholeHashOf,
} from '../../../page/read/identity';
import { currentPage, select, type Tree } from '../../../page/read/locate';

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
    whole: wholeHashOf(element),
    role: roleOf(element),
    shape: shapeOf(element),
    length: lengthOf(element),
  };
}

/** The way to an element from the document, through its shadow hosts. */
function stepsTo(element: Element): Step[] {
  const tree = element.getRootNode();
  return [...(tree instanceof ShadowRoot ? stepsTo(tree.host) : []), stepTo(element)];
}

export function newRule(action: Rule['action'], element: Element, scope: Scope): Rule {
  return {
    id: randomId(),
    action,
    steps: stepsTo(element),
    label: contentsOf(element).name,
    created: Date.now(),
    scope,
    ...(scope === 'page' && { page: currentPage() }),
  };
}
