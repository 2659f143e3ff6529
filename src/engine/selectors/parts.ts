import { isLastingName, stablePartOf } from './stable-names';

/** An element as far as selectors see it, be it in the page or in a snapshot. */
export interface NamedNode {
  tag: string;
  classes: string;
  id: string;
  parent(): NamedNode | null;
  children(): NamedNode[];
  /** From 1, among its siblings of the same tag. */
  ordinal(): number;
}

const MAX_CLASSES = 2;
const MAX_ANCESTORS = 3;

function namesIn(attribute: string): string[] {
  return attribute.split(/\s+/).filter(isLastingName);
}

export function tagOf({ tag }: NamedNode): string {
  return /^[a-z][a-z\d-]*$/.test(tag) ? tag : '*';
}

function writtenClassesOf(node: NamedNode): string {
  const selectors = namesIn(node.classes).flatMap((name) => {
    const stable = stablePartOf(name);
    return stable === name ? `.${name}` : stable ? `[class*="${stable}"]` : [];
  });
  return selectors.slice(0, MAX_CLASSES).join('');
}

/** Loosest first: the tail of an id is often a counter or a random word. */
function writtenIdsOf(node: NamedNode): string[] {
  const [id = ''] = namesIn(node.id);
  const stable = stablePartOf(id);
  if (!stable) return [];
  const stem = /^[^a-z]*[a-z].*[-_]/i.exec(stable)?.[0];
  const exact = stable === id ? `#${id}` : `[id^="${stable}"]`;
  return stem ? [`[id^="${stem}"]`, exact] : [exact];
}

export function writtenNameOf(node: NamedNode): string {
  return tagOf(node) + (writtenClassesOf(node) || (writtenIdsOf(node).at(0) ?? ''));
}

export function literalNameOf(node: NamedNode): string {
  const classes = namesIn(node.classes)
    .slice(0, MAX_CLASSES)
    .map((name) => `.${name}`);
  return (
    tagOf(node) +
    (classes.join('') ||
      (namesIn(node.id)
        .map((id) => `#${id}`)
        .at(0) ??
        ''))
  );
}

export function ordinalOf(node: NamedNode): string {
  return `:nth-of-type(${node.ordinal()})`;
}

function ancestorsOf(node: NamedNode): NamedNode[] {
  const ancestors: NamedNode[] = [];
  for (let up = node.parent(); up && ancestors.length < MAX_ANCESTORS; up = up.parent())
    ancestors.push(up);
  return ancestors;
}

/** By the names that its author wrote, loosest first. None for a nameless element. */
export function writtenSubjectsOf(node: NamedNode): string[] {
  const [classes, ids] = [writtenClassesOf(node), writtenIdsOf(node)];
  return [...(classes ? [classes] : []), ...ids.map((id) => classes + id)].map(
    (name) => tagOf(node) + name,
  );
}

/** Each subject under ever more of its ancestors. */
export function* pathsTo(
  node: NamedNode,
  subjects: Iterable<string>,
  nameOf = writtenNameOf,
): Generator<string> {
  // A body's classes say which page it is.
  const ancestors = ancestorsOf(node).map((ancestor) =>
    /^(?:body|html)$/.test(tagOf(ancestor)) ? tagOf(ancestor) : nameOf(ancestor),
  );
  for (const subject of subjects)
    for (const count of [1, MAX_ANCESTORS])
      yield [...ancestors.slice(0, count).reverse(), subject].join(' > ');
}
