// These run inside the page, so each is self-contained. They share nothing with Winnow's own detectors.
import type { PageNames } from './filter-lists';

export type Targets = Record<'listed' | 'labelledAds' | 'consent' | 'controls', Element[]>;
export type Remaining = Record<keyof Targets, { total: number; shown: string[]; gone: string[] }>;

export function collectNames(): PageNames {
  const all = [...document.querySelectorAll('*')];
  return {
    classes: [...new Set(all.flatMap((element) => [...element.classList]))],
    ids: [...new Set(all.flatMap((element) => element.getAttribute('id') ?? []))],
    hrefs: [...new Set(all.flatMap((element) => element.getAttribute('href') ?? []))],
  };
}

/** Finds, on the untouched page, what should go and what must stay. It also strips the block labels. */
export function findTargets(selectors: string[]): Targets {
  const all = [...document.querySelectorAll('body *')];
  const visible = all.filter((element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
  );
  const large = new Set(
    visible.filter(
      (element) =>
        element.getBoundingClientRect().width * element.getBoundingClientRect().height > 3000,
    ),
  );
  const valid = selectors.filter((selector) => CSS.supports(`selector(:is(${selector}))`));
  const [listed, labelledAds, consent] = [
    [...document.querySelectorAll(`:is(${valid.join()})`)],
    [...document.querySelectorAll('[data-block-type="Ad"]')],
    visible.filter(
      (element) =>
        getComputedStyle(element).position === 'fixed' &&
        element instanceof HTMLElement &&
        /cookie/i.test(element.innerText.slice(0, 600)) &&
        element.innerText.length < 3000,
    ),
  ].map((matched) => {
    const blocks = matched.filter((element) => large.has(element));
    return blocks.filter(
      (block) => !blocks.some((outer) => outer !== block && outer.contains(block)),
    );
  });
  const noise = [...listed, ...consent];
  const controls = visible.filter(
    (element) =>
      element.matches('input, select, textarea, button, a[href]') &&
      !noise.some((block) => block.contains(element)),
  );
  for (const element of all)
    for (const name of element.getAttributeNames())
      if (name.startsWith('data-block')) element.removeAttribute(name);
  return { listed, labelledAds, consent, controls };
}

export function checkTargets(targets: Targets): Remaining {
  const entries = Object.entries(targets).map(([kind, elements]) => {
    const result = { total: elements.length, shown: [] as string[], gone: [] as string[] };
    for (const element of elements) {
      const { width, height } = element.getBoundingClientRect();
      // A block whose inside went, and that collapsed, is gone too.
      const collapsed = kind !== 'controls' && Math.min(width, height) < 1;
      const text = (element.textContent ?? '').trim().replace(/\s+/g, ' ').slice(0, 60);
      const description = `<${element.localName} ${element.getAttribute('id') ?? ''} ${element.getAttribute('class') ?? ''}> ${Math.round(width)}×${Math.round(height)} ${text}`;
      result[
        element.checkVisibility({ visibilityProperty: true }) && !collapsed ? 'shown' : 'gone'
      ].push(description);
    }
    return [kind, result];
  });
  return Object.fromEntries(entries) as Remaining;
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
