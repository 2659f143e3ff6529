import type { LabelledPage } from '../data/datasets';
import { foldOf } from '../data/folds';
import { tokenise } from '../data/score';
import type { StoredCapture } from './capture-in-page';
import { disguise } from './disguise';
import { labelLeaves } from './labels';
import { toTree } from './page-tree';
import { simulate, type Simulation } from './simulate';
import { captureSnapshots } from './snapshots';

export interface Example extends Simulation {
  page: LabelledPage;
  fold: number;
  /** A disguised copy is in its original's fold, and is never scored. */
  isDisguised: boolean;
  mainTokens: string[];
  /** Per leaf: how many tokens it shows, and the share of them that are main text. */
  sizes: number[];
  labels: number[];
  /** Under half of the labelled text is on the page, so the labels would teach the wrong thing. */
  isMislabelled: boolean;
}

const MIN_MAIN_TOKENS = 20;

function exampleOf(page: LabelledPage, capture: StoredCapture, isDisguised: boolean): Example {
  const simulation = simulate(capture);
  const { leaves } = simulation.reading;
  const leafTokens: string[][] = leaves.node.map(() => []);
  simulation.shownTokens.forEach((tokens, run) =>
    tokens.forEach((token) => leafTokens[leaves.ofRun[run]].push(token)),
  );
  const mainTokens = tokenise(page.mainText);
  const sizes = leafTokens.map((tokens) => tokens.length);
  const labels = labelLeaves(leafTokens, mainTokens);
  const found = labels.reduce((sum, label, leaf) => sum + label * sizes[leaf], 0);
  const isMislabelled = found <= Math.max(mainTokens.length, MIN_MAIN_TOKENS) / 2;
  return {
    ...simulation,
    page,
    fold: foldOf(page.url),
    isDisguised,
    mainTokens,
    sizes,
    labels,
    isMislabelled,
  };
}

/** The disguised copies, then the pages themselves in their order. */
export async function loadExamples(pages: LabelledPage[]): Promise<Example[]> {
  const captureOf = await captureSnapshots(pages);
  const originals = pages.map((page) => exampleOf(page, captureOf(page), false));
  const sources = originals
    .filter(({ isMislabelled }) => !isMislabelled)
    .map(({ page, fold, reading, labels }) => {
      const isContentRun = Array.from(reading.leaves.ofRun, (leaf) => labels[leaf] > 0.5);
      return {
        page,
        fold,
        meta: reading.page.meta,
        genre: page.group,
        tree: () => toTree(captureOf(page), isContentRun),
      };
    });
  const copies = sources.map((source) => {
    // Donors come from the same fold, so that no fold's training sees another's sites.
    const donors = sources.filter(
      ({ fold, genre }) => fold === source.fold && (genre === 'listing' || genre === 'forum'),
    );
    const { capture, mainText } = disguise(source, donors);
    return exampleOf({ ...source.page, mainText }, capture, true);
  });
  return [...copies, ...originals];
}
