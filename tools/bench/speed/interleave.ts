import { errorMessage } from '../../../src/common/error-message';
import type { DataPage } from '../../data/datasets';

/**
 * Takes every measure on a page before the next page, so that a drift in the machine's speed falls
 * on all alike. The order turns round on every other page, so that none gains by coming second.
 */
export async function interleave<Result>(
  pages: DataPage[],
  measures: ((stored: DataPage) => Promise<Result[]>)[],
): Promise<Result[]> {
  const results: Result[] = [];
  for (const [index, stored] of pages.entries()) {
    try {
      for (const measure of index % 2 === 0 ? measures : measures.toReversed())
        results.push(...(await measure(stored)));
    } catch (error) {
      throw new Error(`Page ${stored.id} failed: ${errorMessage(error)}`, { cause: error });
    }
    if (process.stderr.isTTY) process.stderr.write(`${index + 1}/${pages.length}\r`);
  }
  return results;
}
