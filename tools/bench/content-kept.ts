import type { LabelledPage } from '../data/datasets';
import { contentKept, mean, scoreTokens, tokenise, type Score } from '../data/score';
import { switchLevel, visitInTwoBrowsers } from './browser';
import { figure, printTable } from './table';

export interface KeptResult {
  id: string;
  group: string;
  /** `null` if the page never showed its main text. */
  kept: number | null;
  /** What Calm hid there. */
  excerpts: string[];
}

const MIN_KEPT = 0.95;

export function scoreKept(extensionDir: string, pages: LabelledPage[]): Promise<KeptResult[]> {
  return visitInTwoBrowsers(
    { extensionDir, level: 'calm' },
    pages,
    async ({ page }, { id, group, mainText }, session) => {
      const { blocks } = await session.report(page);
      const shown = async (): Promise<Score> =>
        scoreTokens(
          tokenise(await page.evaluate<string>('document.body?.innerText ?? ""')),
          tokenise(mainText),
        );
      const after = await shown();
      await switchLevel(session, page, 'off');
      const kept = contentKept(await shown(), after);
      await session.setLevel('calm');
      return {
        id,
        group,
        kept,
        excerpts: blocks.map(({ category, excerpt }) => `${category}: ${excerpt}`),
      };
    },
  );
}

export function printKept(title: string, results: KeptResult[]): void {
  printTable(
    title,
    ['Set', 'Pages', 'Content kept', 'Worst page', 'Pages that lose over 5%'],
    [...new Set(results.map(({ group }) => group))].sort().map((set) => {
      const shares = results.flatMap(({ group, kept }) => (group === set ? (kept ?? []) : []));
      return [
        set,
        String(shares.length),
        figure(mean(shares), 4),
        figure(shares.length > 0 ? Math.min(...shares) : null),
        String(shares.filter((share) => share < MIN_KEPT).length),
      ];
    }),
  );
}
