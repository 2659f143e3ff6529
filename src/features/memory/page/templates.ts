import type { Template } from '../../../storage/site-record/record';
import { EMPTY_SKETCH } from '../../../engine/describe/sketch';
import type { Work } from '../../../engine/slices';
import { shortened, type Finding } from '../../../page/session/block';
import { holds, selectAll } from '../../../page/read/dom';
import { templateHashOf } from './contents';

export type FoundTemplates = Map<Element, Template>;

export function isInContent(element: Element): boolean {
  return Element.prototype.closest.call(element, 'main, article, [role="main"]') !== null;
}

/** The templates that this page has, with the same text in the same place. */
export function* findTemplates(
  templates: Template[],
  isInUse: (element: Element) => boolean,
): Work<FoundTemplates> {
  const found: FoundTemplates = new Map();
  for (const template of templates) {
    const [element, another] = selectAll(document.documentElement, template.selector);
    const isAlone = element && !another && !(template.likeness && isInContent(element));
    if (isAlone && templateHashOf(element) === template.text && !isInUse(element))
      found.set(element, template);
    yield;
  }
  for (const element of found.keys())
    if ([...found.keys()].some((outer) => outer !== element && holds(outer, element)))
      found.delete(element);
  return found;
}

/** Those that Focus hid on the site's other pages. */
export function findingsOfTemplates(found: FoundTemplates): Finding[] {
  return [...found].flatMap(([element, { likeness, elements, words }]): Finding[] => {
    if (!likeness) return [];
    const { category, reasons, region, left, top, width, height } = likeness;
    const text = selectAll(element, 'a, h2, h3, p')
      .slice(0, 20)
      .map((part) => part.textContent)
      .join(' ');
    return [
      {
        element,
        level: 'focus',
        signature: '',
        sketch: EMPTY_SKETCH,
        category,
        reasons: [...reasons, { code: 'template' }],
        excerpt: shortened(text.replace(/\s+/g, ' ').trim()),
        elements,
        words,
        outline: { region, left, top, width, height },
      },
    ];
  });
}
