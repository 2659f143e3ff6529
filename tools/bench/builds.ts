import { buildExtension } from '../browser/extension';
import type { DataPage } from '../data/datasets';
import { replacementsFor } from '../data/fold-weights';
import { foldOf, FOLDS } from '../data/folds';

/** Measures pages with the shipped weights or, by folds, each with Focus fitted without its site. */
export async function eachBuild<Stored extends DataPage, Result>(
  folder: string,
  pages: Stored[],
  byFolds: boolean,
  measure: (extensionDir: string, pages: Stored[]) => Promise<Result[]>,
): Promise<Result[]> {
  if (!byFolds) return measure(await buildExtension(folder), pages);
  const results: Result[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const extensionDir = await buildExtension(folder, replacementsFor(fold));
    results.push(
      ...(await measure(
        extensionDir,
        pages.filter(({ url }) => foldOf(url) === fold),
      )),
    );
  }
  return results;
}
