// These run inside the page, so each is self-contained. They share nothing with Winnow's own judgement.
import type { ListSelectors } from '../data/filter-lists';

export interface Targets extends Record<
  'labelledAds' | 'consent' | 'controls' | 'large',
  Element[]
> {
  listed: Map<Element, string>;
}

export interface Outcome {
  isGone: boolean;
  /** The filter list that hides it. */
  list?: string;
}

export type Outcomes = Record<Exclude<keyof Targets, 'large'>, Outcome[]>;

/** The visible, outermost blocks over 3,000 px² that the lists hide, each with its list. */
export function findListed(lists: ListSelectors): Map<Element, string> {
  const listed = new Map<Element, string>();
  for (const [list, selectors] of lists) {
    const valid = selectors.filter((selector) => CSS.supports(`selector(:is(${selector}))`));
    for (const element of document.querySelectorAll(`body :is(${valid.join()})`)) {
      const { width, height } = element.getBoundingClientRect();
      const shows = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
      if (shows && width * height > 3000 && !listed.has(element)) listed.set(element, list);
    }
  }
  const blocks = [...listed.keys()];
  return new Map(
    [...listed].filter(
      ([block]) => !blocks.some((outer) => outer !== block && outer.contains(block)),
    ),
  );
}

/** Finds, on the untouched page, what should go and what must stay. It also strips the block labels. */
export function findTargets(listed: Map<Element, string>): Targets {
  const all = [...document.querySelectorAll('body *')];
  const visible = all.filter((element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
  );
  const large = visible.filter(
    (element) =>
      element.getBoundingClientRect().width * element.getBoundingClientRect().height > 3000,
  );
  const [labelledAds, consent] = [
    large.filter((element) => element.matches('[data-block-type="Ad"]')),
    large.filter(
      (element) =>
        getComputedStyle(element).position === 'fixed' &&
        element.getBoundingClientRect().top < innerHeight &&
        element instanceof HTMLElement &&
        /cookie/i.test(element.innerText.slice(0, 600)) &&
        element.innerText.length < 3000,
    ),
  ].map((blocks) =>
    blocks.filter((block) => !blocks.some((outer) => outer !== block && outer.contains(block))),
  );
  const noise = [...listed.keys(), ...consent];
  const controls = visible.filter(
    (element) =>
      element.matches('input, select, textarea, button, a[href]') &&
      !noise.some((block) => block.contains(element)),
  );
  for (const element of all)
    for (const name of element.getAttributeNames())
      if (name.startsWith('data-block')) element.removeAttribute(name);
  return { listed, labelledAds, consent, controls, large };
}

export function checkTargets({ listed, labelledAds, consent, controls }: Targets): Outcomes {
  const [outcomes] = [
    (elements: Element[]): Outcome[] =>
      elements.map((element) => {
        const { width, height } = element.getBoundingClientRect();
        // A block whose inside went, and that collapsed, is gone too.
        const collapsed = elements !== controls && Math.min(width, height) < 1;
        return {
          isGone: collapsed || !element.checkVisibility({ visibilityProperty: true }),
          list: listed.get(element),
        };
      }),
  ];
  return {
    listed: outcomes([...listed.keys()]),
    labelledAds: outcomes(labelledAds),
    consent: outcomes(consent),
    controls: outcomes(controls),
  };
}

/** The outermost blocks that are hidden now, and of which the lists hide no part. */
export function findUnlisted({ listed, large }: Targets): Element[] {
  const hidden = large.filter((element) => !element.checkVisibility({ visibilityProperty: true }));
  return hidden.filter(
    (block) =>
      !hidden.some((outer) => outer !== block && outer.contains(block)) &&
      ![...listed.keys()].some((other) => other.contains(block) || block.contains(other)),
  );
}

/** Whether most of the links in the window can be hit by a click. */
export function takesClicks(): boolean {
  const hits = [...document.querySelectorAll('a[href], button')].flatMap((control) => {
    const { x, y, width, height } = control.getClientRects()[0] ?? new DOMRect();
    if (
      width < 5 ||
      height < 5 ||
      !control.checkVisibility({ opacityProperty: true, visibilityProperty: true })
    )
      return [];
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    return hit ? control.contains(hit) : [];
  });
  return hits.filter(Boolean).length > hits.length / 4;
}
