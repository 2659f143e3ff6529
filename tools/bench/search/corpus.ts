import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { NewsMarkup } from '../../../src/features/library/content/news';
import { Engine } from '../../../src/features/library/search/engine';
import type { SavedPage } from '../../../src/features/library/store/page';
import { escape } from '../../../src/page/read/extract/escape';
import { bundleForPage } from '../../browser/bundle';
import { PROJECT_ROOT } from '../../browser/extension';
import type { DataPage, WcxbPage } from '../../data/datasets';
import { visitCleaned } from '../browser';
import { eachBuild } from '../builds';

export interface Captured {
  id: string;
  title: string;
  rawText: string;
  markup: NewsMarkup;
  /** `null` if the extension found nothing to save. */
  saved: SavedPage | null;
}

export type CorpusPage<Labels = WcxbPage> = Captured & { labels: Labels };

const FOLDER = join(PROJECT_ROOT, 'winnow-out/search');

async function saveAll(extensionDir: string, pages: DataPage[]): Promise<Captured[]> {
  const markupReader = await bundleForPage('src/features/library/content/news-markup.ts');
  return visitCleaned({ extensionDir, level: 'off' }, pages, async ({ page }, { id }, session) => ({
    id,
    ...(await page.evaluate(() => ({ title: document.title, rawText: document.body.innerText }))),
    markup: await page.evaluate<NewsMarkup>(
      `(() => { ${markupReader}; return winnow.readNewsMarkup(document); })()`,
    ),
    saved: await session.save(page).catch((error: Error) => {
      if (!/no content to save/.test(error.message)) throw error;
      return null;
    }),
  }));
}

export function labelled<Labels extends DataPage>(
  captured: Captured[],
  pages: Labels[],
): CorpusPage<Labels>[] {
  const byId = new Map(captured.map((own) => [own.id, own]));
  return pages.flatMap((labels) => {
    const own = byId.get(labels.id);
    return own ? { ...own, labels } : [];
  });
}

/** Saves each page with the built extension, and leaves the result on disk for `reuse`. */
export async function loadCorpus<Labels extends DataPage>(
  pages: Labels[],
  { folds, reuse }: { folds: boolean; reuse: boolean },
): Promise<CorpusPage<Labels>[]> {
  const file = join(FOLDER, folds ? 'pages-by-folds.json' : 'pages.json');
  if (reuse && !existsSync(file))
    throw new Error('--reuse needs an earlier run to have saved the pages.');
  if (!reuse) {
    const captured = await eachBuild(join(FOLDER, 'extension'), pages, folds, saveAll);
    writeFileSync(file, JSON.stringify(captured));
  }
  return labelled(JSON.parse(readFileSync(file, 'utf8')) as Captured[], pages);
}

export function rawPageOf({ title, rawText, labels: { url } }: CorpusPage): SavedPage {
  const html = escape(rawText);
  return {
    url,
    title,
    html,
    genre: 'article',
    isNews: false,
    language: '',
    pictures: [],
    savedAt: 0,
  };
}

export function indexAll<Page extends Captured>(
  corpus: Page[],
  pageOf: (page: Page) => SavedPage | null,
): Engine {
  const engine = new Engine();
  for (const own of corpus) {
    const page = pageOf(own);
    if (page) engine.put(own.id, page);
  }
  return engine;
}
