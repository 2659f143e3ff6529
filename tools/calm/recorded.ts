import { join } from 'node:path';
import type { Context } from '../../src/engine/context';
import type { RenderedPage } from '../data/capture-in-page';
import { FOCUS_SETS, loadStyled, loadTextSets, loadWcxb, type DataPage } from '../data/datasets';
import { foldOf, isSealed } from '../data/folds';
import { contextOf } from '../data/recorded-context';
import { renderAll } from '../data/rendered-pages';
import { labelsOf, type Labels } from './labels';
import type { OverlayExample } from './overlay-examples';
import { writtenPages } from './written-pages';

export interface Source extends DataPage {
  kind: 'styled' | 'unstyled' | 'written';
  fold: number;
  /** Empty where it is not known. */
  mainText: string;
}

/** A page as it was recorded, with its labels. */
export interface Recorded {
  source: Source;
  rendered: RenderedPage;
  context: Context;
  labels: Labels;
}

/** Every real page, sealed or not. */
function realSources(data: string): Source[] {
  const unstyled = [
    ...loadTextSets(data, ['articles', ...FOCUS_SETS]),
    ...loadWcxb(join(data, 'wcxb/dev')),
  ];
  return [
    ...loadStyled(data).map((page) => ({ ...page, kind: 'styled' as const, mainText: '' })),
    ...unstyled.map((page) => ({ ...page, kind: 'unstyled' as const })),
  ].map((page) => ({ ...page, fold: foldOf(page.url) }));
}

/** Those that may be learned from or looked at. */
export function openSources(data: string, overlays: OverlayExample[]): Source[] {
  return [
    ...realSources(data).filter(({ url }) => !isSealed(url)),
    ...writtenPages(overlays).map((page): Source => ({ ...page, kind: 'written', mainText: '' })),
  ];
}

/** All the pages would not fit in memory, so each is read when its turn comes. */
export async function record(sources: Source[]): Promise<Iterable<Recorded>> {
  const renderedOf = await renderAll(sources);
  return {
    *[Symbol.iterator]() {
      for (const source of sources) {
        const rendered = renderedOf(source);
        const context = contextOf(rendered);
        yield { source, rendered, context, labels: labelsOf(source.id, context.page, rendered) };
      }
    },
  };
}
