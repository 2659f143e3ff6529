import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Detector } from '../../src/engine/detector';
import type { Page } from '../../src/engine/signals/page';
import { textOf } from '../../src/engine/snapshot/snapshot';
import { PROJECT_ROOT } from '../browser/extension';
import { loadStyled, loadTextSets, loadWcxb, TEXT_SETS } from '../data/datasets';
import { foldOf } from '../data/folds';
import { tokenise } from '../data/score';
import { examplesOf, type Example } from './examples';
import type { WeightedExample } from './fit';
import { labelsOf, type Labelled } from './labels';
import { contextOf } from '../data/recorded-context';
import { renderAll } from '../data/rendered-pages';
import { scrambleTokens } from './scramble';
import { AD_PAGES } from './written/ads';
import { NAG_PAGES } from './written/nags';
import { SHARE_PAGES } from './written/share';

const WEIGHTS = { written: 8, styled: 1, scrambled: 0.5, unstyled: 0.5 };
const MIN_CONTENT_WORDS = 8;

/** Only the bundler can find them by a pattern. */
export async function loadDetectors(): Promise<Detector[]> {
  const folder = join(PROJECT_ROOT, 'src/engine/detectors');
  const files = readdirSync(folder).filter((file) => /(?<!\.test)\.ts$/.test(file));
  const load = async (file: string): Promise<Detector> =>
    ((await import(pathToFileURL(join(folder, file)).href)) as { default: Detector }).default;
  return Promise.all(files.map(load));
}

/** A page with twenty slots of one kind says less than twenty pages with one. */
function weighted(examples: Example[], weight: number, fold: number | null): WeightedExample[] {
  return examples.map((example) => {
    const alike = examples.filter(
      (other) =>
        other.isNoise === example.isNoise &&
        other.candidates[0].kind === example.candidates[0].kind,
    );
    return { ...example, fold, weight: weight / Math.sqrt(alike.length) };
  });
}

async function ofWritten(detectors: Detector[]): Promise<WeightedExample[]> {
  const pages = [...AD_PAGES, ...SHARE_PAGES, ...NAG_PAGES];
  const rendered = await renderAll(pages, ['ad', 'share', 'nag']);
  return pages.flatMap((stored) => {
    const page = rendered(stored);
    const labels = { source: stored.id, labelled: page.marked as Labelled, stays: () => true };
    return weighted(examplesOf(contextOf(page), detectors, labels), WEIGHTS.written, null);
  });
}

/** Each page counts again with its names scrambled, which gives weight to what is seen. */
async function ofStyled(data: string, detectors: Detector[]): Promise<WeightedExample[]> {
  const pages = loadStyled(data);
  const rendered = await renderAll(pages);
  return pages.flatMap((stored) => {
    const { id, url } = stored;
    const page = rendered(stored);
    const context = contextOf(page);
    const scrambled = contextOf({ ...page, tokens: scrambleTokens(page.tokens) });
    const labels = { source: id, labelled: labelsOf(id, context.page), stays: () => true };
    return [
      ...weighted(examplesOf(context, detectors, labels), WEIGHTS.styled, foldOf(url)),
      ...weighted(
        examplesOf(scrambled, detectors, { ...labels, source: `${id}, scrambled` }),
        WEIGHTS.scrambled,
        foldOf(url),
      ).map((example) => ({ ...example, isScrambled: true })),
    ];
  });
}

function isInText(page: Page, node: number, mainText: string): boolean {
  const words = tokenise(textOf(page, node, 400));
  return words.length >= MIN_CONTENT_WORDS && mainText.includes(words.slice(0, -1).join(' '));
}

/** Pages with no stylesheets give the candidates that are in their main text, and those that have a label. */
async function ofUnstyled(data: string, detectors: Detector[]): Promise<WeightedExample[]> {
  const pages = [...loadTextSets(data, TEXT_SETS), ...loadWcxb(join(data, 'wcxb/dev'))];
  const rendered = await renderAll(pages);
  return pages.flatMap((stored) => {
    const context = contextOf(rendered(stored));
    const mainText = tokenise(stored.mainText).join(' ');
    const examples = examplesOf(context, detectors, {
      source: stored.id,
      labelled: labelsOf(stored.id, context.page),
      stays: (node) => isInText(context.page, node, mainText),
    });
    return weighted(examples, WEIGHTS.unstyled, foldOf(stored.url));
  });
}

export async function loadTrainingSet(data: string): Promise<WeightedExample[]> {
  const detectors = await loadDetectors();
  return [
    ...(await ofWritten(detectors)),
    ...(await ofStyled(data, detectors)),
    ...(await ofUnstyled(data, detectors)),
  ];
}
