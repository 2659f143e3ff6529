import type { StyledPage } from '../data/datasets';
import { switchLevel, visitInTwoBrowsers } from './browser';
import { findEssentials, findLost } from './essentials-probe';
import { printTable } from './table';

export interface EssentialsResult {
  id: string;
  /** Only Calm applied. */
  isUnsure: boolean;
  essentials: ReturnType<typeof findLost>;
}

/** The essentials are found at Calm, so that no ad passes for a lead picture. */
export function scoreEssentials(
  extensionDir: string,
  pages: StyledPage[],
): Promise<EssentialsResult[]> {
  return visitInTwoBrowsers(
    { extensionDir, level: 'calm' },
    pages,
    async ({ page }, { id }, session) => {
      const found = await page.evaluateHandle(findEssentials);
      await switchLevel(session, page, 'focus');
      const { state } = await session.report(page);
      const essentials = await page.evaluate(findLost, found);
      await session.setLevel('calm');
      return { id, isUnsure: state === 'unsure', essentials };
    },
  );
}

export function printEssentials(title: string, results: EssentialsResult[]): void {
  const all = results.flatMap(({ id, essentials }) => essentials.map((own) => ({ id, ...own })));
  printTable(
    title,
    ['Essential', 'Found', 'Lost'],
    [...new Set(all.map(({ name }) => name))].sort().map((kind) => {
      const own = all.filter(({ name }) => name === kind);
      return [kind, String(own.length), String(own.filter(({ lost }) => lost).length)];
    }),
  );
  const unsure = results.filter(({ isUnsure }) => isUnsure).length;
  console.log(`\nOnly Calm applied on ${unsure} of ${results.length} pages.`);
  for (const { id, name, lost } of all) if (lost) console.log(`${id} loses its ${name}: ${lost}`);
}
