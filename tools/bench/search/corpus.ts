import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Engine } from '../../../src/features/library/search/engine';
import type { SavedPage } from '../../../src/features/library/store/page';
import { escape } from '../../../src/page/read/extract/escape';
import type { WcxbPage } from '../../data/datasets';
import { visitCleaned } from '../browser';
import { eachBuild } from '../builds';

export interface Captured {
  id: string;
  title: string;
  rawText: string;
  /** `null` if the extension found nothing to save. */
  saved: SavedPage | null;
}

export type CorpusPage = Captured & { labels: WcxbPage };

function saveAll(extensionDir: string, pages: WcxbPage[]): Promise<Captured[]> {
  return visitCleaned({ extensionDir, level: 'off' }, pages, async ({ page }, { id }, session) => ({
    id,
    ...(await page.evaluate(() => ({ title: document.title, rawText: document.body.innerText }))),
    saved: await session.save(page).catch((error: Error) => {
      if (!/no content to save/.test(error.message)) throw error;
      return null;
    }),
  }));
}

/** Saves each page with the built extension, and leaves the result in `folder` for `reuse`. */
export async function loadCorpus(
  pages: WcxbPage[],
  folder: string,
  { folds, reuse }: { folds: boolean; reuse: boolean },
): Promise<CorpusPage[]> {
  const file = join(folder, folds ? 'pages-by-folds.json' : 'pages.json');
  if (reuse && !existsSync(file))
    throw new Error('--reuse needs an earlier run to have saved the pages.');
  if (!reuse)
    writeFileSync(
      file,
      JSON.stringify(
        await eachBuild(join(folder, 'extension'), pages, folds ? ['focus'] : [], saveAll),
      ),
    );
  const captured = new Map(
    (JSON.parse(readFileSync(file, 'utf8')) as Captured[]).map((own) => [own.id, own]),
  );
  return pages.flatMap((labels) => {
    const own = captured.get(labels.id);
    return own ? { ...own, labels } : [];
  });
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

export function indexAll(
  corpus: CorpusPage[],
  pageOf: (page: CorpusPage) => SavedPage | null,
): Engine {
  const engine = new Engine();
  for (const own of corpus) {
    const page = pageOf(own);
    if (page) engine.put(own.id, page);
  }
  return engine;
}
