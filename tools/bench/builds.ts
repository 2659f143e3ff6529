import { buildExtension } from '../browser/extension';
import type { DataPage } from '../data/datasets';
import { replacementsFor, type ModelName } from '../data/fold-weights';
import { foldOf, FOLDS } from '../data/folds';

/** Measures pages with the shipped weights or, by folds, each with `unseenBy` fitted without its site. */
export async function eachBuild<Stored extends DataPage, Result>(
  folder: string,
  pages: Stored[],
  unseenBy: ModelName[],
  measure: (extensionDir: string, pages: Stored[]) => Promise<Result[]>,
): Promise<Result[]> {
  if (unseenBy.length === 0) return measure(await buildExtension(folder), pages);
  const results: Result[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const extensionDir = await buildExtension(folder, replacementsFor(unseenBy, fold));
    results.push(
      ...(await measure(
        extensionDir,
        pages.filter(({ url }) => foldOf(url) === fold),
      )),
    );
  }
  return results;
}
