import { bundleForPage } from '../browser/bundle';
import { captureAll } from '../data/capture-all';
import type { DataPage } from '../data/datasets';
import type { StoredCapture } from './capture-in-page';

/** Runs the product's capture on each page. */
export async function captureSnapshots(
  pages: DataPage[],
): Promise<(page: DataPage) => StoredCapture> {
  const code = await bundleForPage('tools/train/capture-in-page.ts');
  const script = `(() => { ${code}; return winnow.captureForTraining(); })()`;
  return captureAll(pages, script, (tab) => tab.evaluate<string>(script));
}
