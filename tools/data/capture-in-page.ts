import type { Measurements } from '../../src/engine/snapshot/measured-layout';
import type { PageMeta } from '../../src/engine/snapshot/snapshot';
import type { Tokens } from '../../src/engine/snapshot/tokens';
import { isRendered, parentOf } from '../../src/page/read/dom';
import { Measurer } from '../../src/page/read/measure';
import { readPageMeta } from '../../src/page/read/page-meta';
import { TreeReader } from '../../src/page/read/read-tree';

/** A page with the answer to every question that a detector could ask of it. */
export interface RenderedPage {
  tokens: Tokens;
  meta: PageMeta;
  /** Per node: 1 if its own text shows, and so counts in the score. */
  shown: number[];
  /** Without what is not rendered, not positioned or not decorated. */
  measurements: Measurements;
  /** The blocks that the page marks for training. */
  marked: [node: number, mark: string][];
}

function showsText(element: Element): boolean {
  const style = getComputedStyle(element);
  const hasNoBox = style.display === 'contents' || element.matches('option, optgroup');
  const parent = parentOf(element);
  return hasNoBox && parent
    ? showsText(parent)
    : isRendered(element) && style.visibility === 'visible';
}

export function captureRendered(marks: string[]): string {
  const { tokens, elements } = new TreeReader(document.documentElement).readUpTo(Infinity);
  const all = [...elements.keys()];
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
    marked: marks.flatMap((mark) =>
      all.flatMap((node): RenderedPage['marked'] =>
        Element.prototype.hasAttribute.call(elements[node], mark) ? [[node, mark]] : [],
      ),
    ),
  };
  return JSON.stringify(page);
}
