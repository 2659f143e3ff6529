import type { Measurements } from '../../src/engine/snapshot/measured-layout';
import type { Tokens } from '../../src/engine/snapshot/tokens';
import { isRendered } from '../../src/page/read/dom';
import { Measurer } from '../../src/page/read/measure';
import { TreeReader } from '../../src/page/read/read-tree';
import type { ListSelectors } from '../bench/filter-lists';
import { findListed } from '../bench/styled-probes';

/** A page with the answer to every question that a detector could ask of it. */
export interface RenderedPage {
  tokens: Tokens;
  /** Without what is not rendered, not positioned or not decorated. */
  measurements: Measurements;
  /** The blocks that the filter lists hide. */
  listed: [node: number, list: string][];
}

export function captureRendered(lists: ListSelectors): string {
  const reader = new TreeReader(document.documentElement).readUpTo(Infinity);
  const { tokens, elements } = reader;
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
    measurements,
    listed: [...findListed(lists)].map(([block, list]) => [reader.nodeOf(block), list]),
  };
  return JSON.stringify(page);
}
