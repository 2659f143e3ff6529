import { accessSync, constants, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorMessage } from '../../src/common/error-message';
import type { StatsExport } from '../../src/features/reports/export';
import { statsToCsv } from '../../src/features/reports/export-csv';
import type { CleanedPage } from './clean-page';

export function prepareOutputFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    const [cause] = errorMessage(error).split(',');
    throw new Error(`Cannot write to the folder ${folder} (${cause}). Choose another with --out.`, {
      cause: error,
    });
  }
}

/** Returns the paths that it wrote. */
export function writeResults(
  folder: string,
  name: string,
  stats: StatsExport,
  { before, after, markdown }: CleanedPage,
): string[] {
  const files = {
    'stats.json': `${JSON.stringify(stats, null, 2)}\n`,
    'stats.csv': statsToCsv(stats),
    'before.png': before,
    'after.png': after,
    ...(markdown !== null && { 'page.md': markdown }),
  };
  return Object.entries(files).map(([ending, content]) => {
    const path = join(folder, `${name}-${ending}`);
    writeFileSync(path, content);
    return path;
  });
}
