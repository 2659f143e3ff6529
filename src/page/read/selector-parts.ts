import { AD_ATTRIBUTE } from '../../engine/snapshot/ad-attributes';
import { getAttribute, getAttributeNames, localName, parentNode } from './dom';
import { isLastingName, stablePartOf } from './stable-names';

const MAX_CLASSES = 2;
const MAX_ANCESTORS = 3;

function namesOf(element: Element, attribute: 'class' | 'id'): string[] {
  return (getAttribute.call(element, attribute) ?? '').split(/\s+/).filter(isLastingName);
}

export function tagOf(element: Element): string {
  const tag = localName.call(element);
  return /^[a-z][a-z\d-]*$/.test(tag) ? tag : '*';
}

function writtenClassesOf(element: Element): string {
  const selectors = namesOf(element, 'class').flatMap((name) => {
    const stable = stablePartOf(name);
    return stable === name ? `.${name}` : stable ? `[class*="${stable}"]` : [];
  });
  return selectors.slice(0, MAX_CLASSES).join('');
}

/** Loosest first: the tail of an id is often a counter or a random word. */
function writtenIdsOf(element: Element): string[] {
  const [id = ''] = namesOf(element, 'id');
  const stable = stablePartOf(id);
  if (!stable) return [];
  const stem = /^[^a-z]*[a-z].*[-_]/i.exec(stable)?.[0];
  const exact = stable === id ? `#${id}` : `[id^="${stable}"]`;
  return stem ? [`[id^="${stem}"]`, exact] : [exact];
}

export function writtenNameOf(element: Element): string {
  return tagOf(element) + (writtenClassesOf(element) || (writtenIdsOf(element).at(0) ?? ''));
}

export function literalNameOf(element: Element): string {
  const classes = namesOf(element, 'class')
    .slice(0, MAX_CLASSES)
    .map((name) => `.${name}`);
  return (
    tagOf(element) +
    (classes.join('') ||
      (namesOf(element, 'id')
        .map((id) => `#${id}`)
        .at(0) ??
        ''))
  );
}

/** What marks a nameless slot before it is filled: an ad-serving attribute, or the height that it reserves. */
export function marksOf(element: Element): string[] {
  const names = getAttributeNames
    .call(element)
    .filter((name) => isLastingName(name) && AD_ATTRIBUTE.test(name));
  const style = getAttribute.call(element, 'style') ?? '';
  const reserves = /^[\w :;.-]{1,80}$/.test(style) && style.includes('height');
  return [...names.map((name) => `[${name}]`), ...(reserves ? [`[style="${style}"]`] : [])];
}

export function ordinalOf(element: Element): string {
  const tag = localName.call(element);
  const kin = [...(parentNode.call(element) as ParentNode).childNodes]
    .filter((other) => other instanceof Element)
    .filter((other) => localName.call(other) === tag);
  return `:nth-of-type(${kin.indexOf(element) + 1})`;
}

/** In its own tree, since a selector crosses no shadow boundary. */
function ancestorsOf(element: Element): Element[] {
  const ancestors: Element[] = [];
  for (
    let up = parentNode.call(element);
    up instanceof Element && ancestors.length < MAX_ANCESTORS;
    up = parentNode.call(up)
  )
    ancestors.push(up);
  return ancestors;
}

/** By the names that its author wrote, loosest first. None for a nameless element. */
export function writtenSubjectsOf(element: Element): string[] {
  const [classes, ids] = [writtenClassesOf(element), writtenIdsOf(element)];
  return [...(classes ? [classes] : []), ...ids.map((id) => classes + id)].map(
    (name) => tagOf(element) + name,
  );
}

/** Each subject under ever more of its ancestors. */
export function* pathsTo(
  element: Element,
  subjects: string[],
  nameOf = writtenNameOf,
): Generator<string> {
  // A body's classes say which page it is.
  const ancestors = ancestorsOf(element).map((ancestor) =>
    /^(?:body|html)$/.test(tagOf(ancestor)) ? tagOf(ancestor) : nameOf(ancestor),
  );
  for (const subject of subjects)
    for (const count of [1, MAX_ANCESTORS])
      yield [...ancestors.slice(0, count).reverse(), subject].join(' > ');
}
