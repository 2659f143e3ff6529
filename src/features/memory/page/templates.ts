import { hashOf, mix } from '../../../common/hash';
import { EMPTY_SKETCH } from '../../../engine/describe/description';
import { shortened } from '../../../engine/describe/excerpt';
import { countElements, holds, selectAll } from '../../../page/read/dom';
import { inSlices } from '../../../page/read/tasks';
import { PLAIN_POLICY, type Finding } from '../../../page/session/block';
import type { Plan } from '../../../page/session/subscriber';
import type { Template } from '../../../storage/site-record/record';

export type FoundTemplates = Map<Element, Template>;

const SAMPLE_LENGTH = 300;

/** Tells a template from a block that differs, with no walk in script. */
export function templateHashOf(element: Element): number {
  const text = element.textContent ?? '';
  const sample = text.slice(0, SAMPLE_LENGTH) + text.slice(-SAMPLE_LENGTH);
  return mix(mix(hashOf(sample), text.length), countElements(element));
}

export function isInContent(element: Element): boolean {
  return Element.prototype.closest.call(element, 'main, article, [role="main"]') !== null;
}

/** The templates that this page has, with the same text in the same place. */
export async function findTemplates(
  templates: Template[],
  isInUse: (element: Element) => boolean,
  { meter, run }: Plan,
): Promise<FoundTemplates> {
  const found: FoundTemplates = new Map();
  const unsought = [...templates];
  const step = (): boolean => {
    const template = unsought.shift();
    if (!template) return false;
    const [element, another] = selectAll(document.documentElement, template.selector);
    const isAlone = element && !another && !(template.likeness && isInContent(element));
    if (isAlone && templateHashOf(element) === template.text && !isInUse(element))
      found.set(element, template);
    return true;
  };
  await inSlices(() => meter.time('memory', step), run.signal);
  run.signal.throwIfAborted();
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
        policy: PLAIN_POLICY,
        category,
        reasons: [...reasons, { code: 'template' }],
        excerpt: shortened(text.replace(/\s+/g, ' ').trim()),
        elements,
        words,
        sketch: EMPTY_SKETCH,
        isNamed: false,
        noiseNames: [],
        place: '',
        outline: { region, left, top, width, height },
      },
    ];
  });
}
