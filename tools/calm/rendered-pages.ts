import { loadFilterLists, type ListSelectors } from '../bench/filter-lists';
import { collectNames } from '../bench/styled-probes';
import { bundleForPage } from '../browser/bundle';
import { captureAll } from '../data/capture-all';
import type { DataPage } from '../data/datasets';
import type { RenderedPage } from './capture-in-page';

/** `marks` stand in for the filter lists on pages that mark their own noise. */
export async function renderAll(
  pages: DataPage[],
  marks?: ListSelectors,
): Promise<(page: DataPage) => RenderedPage> {
  const code = await bundleForPage('tools/calm/capture-in-page.ts');
  let selectorsFor: ReturnType<typeof loadFilterLists> | undefined;
  return captureAll(pages, code, async (tab, { url }) => {
    const lists = JSON.stringify(
      marks ?? (selectorsFor ??= loadFilterLists())(url, await tab.evaluate(collectNames)),
    );
    return tab.evaluate<string>(`(() => { ${code}; return winnow.captureRendered(${lists}); })()`);
  });
}
