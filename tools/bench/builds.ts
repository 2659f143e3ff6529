import { existsSync } from 'node:fs';
import { buildExtension } from '../browser/extension';
import type { DataPage } from '../data/datasets';
import { foldOf, FOLDS } from '../data/folds';
import { foldModelFile } from '../train/python';

/** Measures pages with the shipped model or, by folds, each with a model that never saw its site. */
export async function eachBuild<Stored extends DataPage, Result>(
  folder: string,
  pages: Stored[],
  byFolds: boolean,
  measure: (extensionDir: string, pages: Stored[]) => Promise<Result[]>,
): Promise<Result[]> {
  if (!byFolds) return measure(await buildExtension(folder), pages);
  if (!existsSync(foldModelFile(0)))
    throw new Error('--folds needs the models that `npm run train` leaves.');
  const results: Result[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const unseen = pages.filter(({ url }) => foldOf(url) === fold);
    results.push(...(await measure(await buildExtension(folder, foldModelFile(fold)), unseen)));
  }
  return results;
}
