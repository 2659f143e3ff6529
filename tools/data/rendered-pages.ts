import { bundleForPage } from '../browser/bundle';
import { captureAll } from './capture-all';
import type { RenderedPage } from './capture-in-page';
import type { DataPage } from './datasets';
import { collectNames, loadFilterLists } from './filter-lists';

/** Records each page once, with what the filter lists hide in it unless it is a written one. */
export async function renderAll(pages: DataPage[]): Promise<(page: DataPage) => RenderedPage> {
  const code = await bundleForPage('tools/data/capture-in-page.ts');
  let selectorsFor: ReturnType<typeof loadFilterLists> | undefined;
  return captureAll(pages, code, async (tab, { url, group }) => {
    const lists =
      group === 'written'
        ? []
        : (selectorsFor ??= loadFilterLists())(url, await tab.evaluate(collectNames));
    return tab.evaluate<string>(
      `(() => { ${code}; return winnow.captureRendered(${JSON.stringify(lists)}); })()`,
    );
  });
}
