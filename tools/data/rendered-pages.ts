import { bundleForPage } from '../browser/bundle';
import { captureAll } from './capture-all';
import type { RenderedPage } from './capture-in-page';
import type { DataPage } from './datasets';

/** `marks` are the attributes with which written pages label their own blocks. */
export async function renderAll(
  pages: DataPage[],
  marks: string[] = [],
): Promise<(page: DataPage) => RenderedPage> {
  const code = await bundleForPage('tools/data/capture-in-page.ts');
  const script = `(() => { ${code}; return winnow.captureRendered(${JSON.stringify(marks)}); })()`;
  return captureAll(pages, code, (tab) => tab.evaluate<string>(script));
}
