import { GENRES, type Genre } from '../../src/engine/genre/genre';
import { decode } from '../../src/engine/snapshot/decode';
import type { Layout } from '../../src/engine/snapshot/layout';
import { unstyledLayout } from '../../src/engine/snapshot/unstyled-layout';
import type { LabelledPage, TextPage } from '../data/datasets';
import { foldOf } from '../data/folds';
import { layoutOf } from '../data/recorded-context';
import { renderAll } from '../data/rendered-pages';
import { tokenise } from '../data/score';
import { disguise } from './disguise';
import { labelLeaves } from './labels';
import { labelLines } from './line-labels';
import { toTree } from './page-tree';
import { simulate, type Simulation, type StoredCapture } from './simulate';

/** A page of WCXB has its type for a group. */
export type TrainingPage = LabelledPage & Partial<TextPage>;

export interface Example extends Simulation {
  page: TrainingPage;
  genre: Genre | undefined;
  fold: number;
  /** A disguised copy is in its original's fold, and is never scored. */
  isDisguised: boolean;
  mainTokens: string[];
  /** Per leaf: how many tokens it counts for, none if it has no label, and the share of them that are main text. */
  sizes: number[];
  labels: number[];
  /** Under half of the labelled text is on the page, so the labels would teach the wrong thing. */
  isMislabelled: boolean;
}

const MIN_MAIN_TOKENS = 20;
/** An ingredient or a price matters more than its length says. */
const MIN_LINE_TOKENS = 6;

function genreOf({ group, type }: TrainingPage): Genre | undefined {
  return type === 'recipe' ? 'article' : GENRES.find((genre) => genre === (type ?? group));
}

function exampleOf(page: TrainingPage, capture: StoredCapture, layout?: Layout): Example {
  const simulation = simulate(
    capture,
    layout ?? unstyledLayout((node) => capture.shown[node] === 1),
  );
  const { leaves } = simulation.reading;
  const leafTokens: string[][] = leaves.node.map(() => []);
  simulation.shownTokens.forEach((tokens, run) =>
    tokens.forEach((token) => leafTokens[leaves.ofRun[run]].push(token)),
  );
  const mainTokens = tokenise(page.mainText);
  const known = page.lines
    ? labelLines(simulation.reading, leafTokens, page.lines)
    : labelLeaves(leafTokens, mainTokens);
  const sizes = leafTokens.map(({ length }, leaf) => {
    if (known[leaf] === null) return 0;
    return page.lines && known[leaf] === 1 ? Math.max(length, MIN_LINE_TOKENS) : length;
  });
  const labels = known.map((label) => label ?? 0);
  const found = labels.reduce((sum, label, leaf) => sum + label * sizes[leaf], 0);
  return {
    ...simulation,
    page,
    genre: genreOf(page),
    fold: foldOf(page.url),
    isDisguised: layout === undefined,
    mainTokens,
    sizes,
    labels,
    isMislabelled: !page.lines && found <= Math.max(mainTokens.length, MIN_MAIN_TOKENS) / 2,
  };
}

/** Disguised copies of WCXB's pages, then the pages themselves in their order. */
export async function loadExamples(pages: TrainingPage[], disguises = true): Promise<Example[]> {
  const rendered = await renderAll(pages);
  const captures = new Map<TrainingPage, StoredCapture>();
  const originals = pages.map((page) => {
    const own = rendered(page);
    const capture = { snapshot: decode(own.tokens, own.meta), shown: own.shown };
    captures.set(page, capture);
    return exampleOf(page, capture, layoutOf(own));
  });
  const sources = originals
    .filter(({ isMislabelled, genre, page }) => disguises && !isMislabelled && genre === page.group)
    .map(({ page, fold, reading, labels }) => {
      const isContentRun = Array.from(reading.leaves.ofRun, (leaf) => labels[leaf] > 0.5);
      return {
        page,
        fold,
        meta: reading.page.meta,
        genre: page.group,
        tree: () => toTree(captures.get(page) as StoredCapture, isContentRun),
      };
    });
  const copies = sources.map((source) => {
    // Donors come from the same fold, so that no fold's training sees another's sites.
    const donors = sources.filter(
      ({ fold, genre }) => fold === source.fold && (genre === 'listing' || genre === 'forum'),
    );
    const { capture, mainText } = disguise(source, donors);
    return exampleOf({ ...source.page, mainText }, capture);
  });
  return [...copies, ...originals];
}
