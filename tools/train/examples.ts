import type { LabelledPage } from '../data/datasets';
import { foldOf } from '../data/folds';
import { tokenise } from '../data/score';
import { labelLeaves } from './labels';
import { simulate, type Simulation } from './simulate';
import { captureAll } from './snapshots';

export interface Example extends Simulation {
  page: LabelledPage;
  fold: number;
  mainTokens: string[];
  /** Per leaf: how many tokens it shows, and the share of them that are main text. */
  sizes: number[];
  labels: number[];
}

export async function loadExamples(pages: LabelledPage[]): Promise<Example[]> {
  const captureOf = await captureAll(pages);
  return pages.map((page) => {
    const simulation = simulate(captureOf(page));
    const { leaves } = simulation.reading;
    const leafTokens: string[][] = leaves.node.map(() => []);
    simulation.shownTokens.forEach((tokens, run) =>
      tokens.forEach((token) => leafTokens[leaves.ofRun[run]].push(token)),
    );
    const mainTokens = tokenise(page.mainText);
    return {
      page,
      ...simulation,
      mainTokens,
      fold: foldOf(page.url),
      sizes: leafTokens.map((tokens) => tokens.length),
      labels: labelLeaves(leafTokens, mainTokens),
    };
  });
}
