import type { LabelledPage } from '../data/datasets';
import { contentKept, mean, scoreTokens, tokenise, type Score } from '../data/score';
import { switchLevel, visitInTwoBrowsers } from './browser';
import { figure, printTable } from './table';

export interface KeptResult {
  group: string;
  /** `null` if the page never showed its main text. */
  kept: number | null;
}

const MIN_KEPT = 0.95;

export function scoreKept(extensionDir: string, pages: LabelledPage[]): Promise<KeptResult[]> {
  return visitInTwoBrowsers(
    { extensionDir, level: 'calm' },
    pages,
    async ({ page }, { group, mainText }, session) => {
      const shown = async (): Promise<Score> =>
        scoreTokens(
          tokenise(await page.evaluate<string>('document.body?.innerText ?? ""')),
          tokenise(mainText),
        );
      const after = await shown();
      await switchLevel(session, page, 'off');
      const kept = contentKept(await shown(), after);
      await session.setLevel('calm');
      return { group, kept };
    },
  );
}

export function printKept(title: string, results: KeptResult[]): void {
  printTable(
    title,
    ['Set', 'Pages', 'Content kept', 'Worst page', 'Pages that lose over 5%'],
    [...new Set(results.map(({ group }) => group).sort()), 'all'].map((set) => {
      const shares = results.flatMap(({ group, kept }) =>
        [group, 'all'].includes(set) ? (kept ?? []) : [],
      );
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
