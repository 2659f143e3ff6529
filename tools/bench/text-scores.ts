import type { Session } from '../browser/extension';
import type { LabelledPage } from '../data/datasets';
import type { OfflineTab } from '../data/offline-tab';
import { contentKept, mean, scoreTokens, tokenise, type Score } from '../data/score';
import { switchLevel, visitInTwoBrowsers } from './browser';
import { peerText, PEERS } from './peers';
import { figure, printTable } from './table';

export const SYSTEMS = ['Untouched', 'Calm', 'Focus', ...PEERS] as const;
export type System = (typeof SYSTEMS)[number];

export interface PageScores {
  id: string;
  group: string;
  /** As Focus reported it. */
  genre: string | null;
  scores: Record<System, Score>;
}

/** The page is loaded at Focus, and then follows the level down, as any open tab does. */
export async function readTexts(
  { page }: OfflineTab,
  session: Session,
): Promise<{ genre: string | null; texts: Record<System, string> }> {
  const shown = (): Promise<string> => page.evaluate<string>('document.body?.innerText ?? ""');
  const Focus = await shown();
  const { genre } = await session.report(page);
  await switchLevel(session, page, 'calm');
  const Calm = await shown();
  await switchLevel(session, page, 'off');
  const Untouched = await shown();
  const Readability = await peerText(page, 'Readability');
  const Defuddle = await peerText(page, 'Defuddle');
  await session.setLevel('focus');
  return { genre, texts: { Untouched, Calm, Focus, Readability, Defuddle } };
}

export function bySystem<Value>(valueOf: (system: System) => Value): Record<System, Value> {
  const entries = SYSTEMS.map((system) => [system, valueOf(system)]);
  return Object.fromEntries(entries) as Record<System, Value>;
}

export function scorePages(extensionDir: string, pages: LabelledPage[]): Promise<PageScores[]> {
  return visitInTwoBrowsers(
    { extensionDir, level: 'focus' },
    pages,
    async (tab, { id, group, mainText }, session) => {
      const { genre, texts } = await readTexts(tab, session);
      const wanted = tokenise(mainText);
      const scores = bySystem((system) => scoreTokens(tokenise(texts[system]), wanted));
      return { id, group, genre, scores };
    },
  );
}

export function printScores(title: string, results: PageScores[]): void {
  const groups = [...new Set(results.map(({ group }) => group))].sort();
  const rows = [
    ...groups.map((group) => [group, results.filter((page) => page.group === group)] as const),
    ['all', results] as const,
  ];
  printTable(
    `${title}: F1`,
    ['Pages', 'Count', ...SYSTEMS],
    rows.map(([group, pages]) => [
      group,
      String(pages.length),
      ...SYSTEMS.map((system) => figure(mean(pages.map(({ scores }) => scores[system].f1)))),
    ]),
  );
  printTable(
    `${title}: all pages`,
    ['System', 'Precision', 'Recall', 'Content kept', 'Pages keeping under half'],
    SYSTEMS.map((system) => {
      const kept = results.flatMap(
        ({ scores }) => contentKept(scores.Untouched, scores[system]) ?? [],
      );
      const average = (key: keyof Score): string =>
        figure(mean(results.map(({ scores }) => scores[system][key])));
      return [
        system,
        average('precision'),
        average('recall'),
        figure(mean(kept), 4),
        String(kept.filter((share) => share < 0.5).length),
      ];
    }),
  );
}
