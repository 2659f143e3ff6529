import type { TextPage } from '../data/datasets';
import { scoreLines, shownOf } from '../data/lines';
import { mean, scoreTokens, tokenise } from '../data/score';
import { visitInTwoBrowsers } from './browser';
import { figure, printTable } from './table';
import { bySystem, readTexts, SYSTEMS, type System } from './text-scores';

export interface SetScores {
  id: string;
  group: string;
  scores: Record<System, number | null>;
}

const MEASURES: Partial<Record<string, string>> = {
  recipes: 'Every ingredient and step',
  products: 'Price kept',
  snippets: 'F1 over the labelled lines',
};

export function scoreSets(extensionDir: string, pages: TextPage[]): Promise<SetScores[]> {
  return visitInTwoBrowsers(
    { extensionDir, level: 'focus' },
    pages,
    async (tab, { id, group, mainText, lines }, session) => {
      const { texts } = await readTexts(tab, session);
      const before = lines && shownOf(texts.Untouched, lines);
      const scores = bySystem((system) =>
        before
          ? scoreLines(before, shownOf(texts[system], before))
          : scoreTokens(tokenise(texts[system]), tokenise(mainText)).f1,
      );
      return { id, group, scores };
    },
  );
}

export function printSets(title: string, results: SetScores[]): void {
  printTable(
    title,
    ['Set', 'Measure', 'Pages', ...SYSTEMS],
    [...new Set(results.map(({ group }) => group))].sort().map((set) => {
      const own = results.filter(({ group, scores }) => group === set && scores.Focus !== null);
      const average = (system: System): string =>
        figure(mean(own.flatMap(({ scores }) => scores[system] ?? [])));
      return [set, MEASURES[set] ?? 'F1', String(own.length), ...SYSTEMS.map(average)];
    }),
  );
}
