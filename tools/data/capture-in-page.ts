import type { Measurements } from '../../src/engine/snapshot/measured-layout';
import type { PageMeta } from '../../src/engine/snapshot/snapshot';
import type { Tokens } from '../../src/engine/snapshot/tokens';
import { isRendered, parentOf } from '../../src/page/read/dom';
import { Measurer } from '../../src/page/read/measure';
import { readPageMeta } from '../../src/page/read/page-meta';
import { TreeReader } from '../../src/page/read/read-tree';
import type { ListSelectors } from './filter-lists';

/** A page with the answer to every question that the engine could ask of it. */
export interface RenderedPage {
  tokens: Tokens;
  meta: PageMeta;
  /** Per node: 1 if its own text shows, and so counts in the score. */
  shown: number[];
  /** Without what is not rendered, not positioned or not decorated. */
  measurements: Measurements;
  /** What each filter list hides, and whether a person can see it. */
  listed: [node: number, list: string, isVisible: boolean][];
  /** The roles that a written page gives its own blocks. */
  expected: [node: number, role: string][];
}

function showsText(element: Element): boolean {
  const style = getComputedStyle(element);
  const hasNoBox = style.display === 'contents' || element.matches('option, optgroup');
  const parent = parentOf(element);
  return hasNoBox && parent
    ? showsText(parent)
    : isRendered(element) && style.visibility === 'visible';
}

function listedAmong(nodes: Map<Element, number>, lists: ListSelectors): RenderedPage['listed'] {
  return lists.flatMap(([list, selectors]) =>
    // `:is` forgives a selector that only a blocker understands.
    [...document.querySelectorAll(`body :is(${selectors.join()})`)].flatMap(
      (element): RenderedPage['listed'] => {
        const node = nodes.get(element);
        const shows = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
        return node === undefined ? [] : [[node, list, shows]];
      },
    ),
  );
}

export function captureRendered(lists: ListSelectors): string {
  const roles = [...document.querySelectorAll('[data-expected]')].map((element) => {
    const role = element.getAttribute('data-expected') ?? '';
    element.removeAttribute('data-expected');
    return { element, role };
  });
  const { tokens, elements } = new TreeReader(document.documentElement).readUpTo(Infinity);
  const all = [...elements.keys()];
  const nodes = new Map(elements.map((element, node) => [element, node]));
  const shown = all.filter((node) => isRendered(elements[node]));
  const measurer = new Measurer(elements, {
    sweep: shown,
    positions: shown,
    boxes: all,
    paints: [],
    decorations: shown,
  });
  while (measurer.step());
  const { measurements } = measurer;
  measurements.decorations = measurements.decorations.filter(([, own]) =>
    Object.values(own).some(Boolean),
  );
  const page: RenderedPage = {
    tokens,
    meta: readPageMeta(),
    shown: elements.map((element) => Number(showsText(element))),
    measurements,
    listed: listedAmong(nodes, lists),
    expected: roles.flatMap(({ element, role }): RenderedPage['expected'] => {
      const node = nodes.get(element);
      return node === undefined ? [] : [[node, role]];
    }),
  };
  return JSON.stringify(page);
}
