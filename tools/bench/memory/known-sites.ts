import type { ActiveLevel } from '../../../src/common/level';
import { siteOf } from '../../../src/common/site';
import { isAdCategory } from '../../../src/engine/verdict';
import { totalMilliseconds, type BlockReport } from '../../../src/protocol/report';
import { waitUntilSettled, type Session } from '../../browser/extension';
import type { LabelledPage } from '../../data/datasets';
import { openOfflineTab, type OfflineTab } from '../../data/offline-tab';
import { contentKept, mean, scoreTokens, tokenise, type Score } from '../../data/score';
import { quantile } from '../speed/profiler';
import { figure, printTable } from '../table';

interface Cleaned {
  score: Score;
  blocks: BlockReport[];
  milliseconds: number;
  nodes: number;
}

export interface Revisit {
  level: ActiveLevel;
  /** How many of the site's pages came before. */
  earlierPages: number;
  untouched: Score;
  fresh: Cleaned;
  known: Cleaned;
}

/** The pages of each site that has several. */
export function sitesOf(pages: LabelledPage[]): LabelledPage[][] {
  const sites = new Map<string | null, LabelledPage[]>();
  for (const page of pages)
    sites.set(siteOf(page.url), [...(sites.get(siteOf(page.url)) ?? []), page]);
  return [...sites.values()].filter((own) => own.length > 1);
}

async function scoreOf({ page }: OfflineTab, { mainText }: LabelledPage): Promise<Score> {
  return scoreTokens(
    tokenise(await page.evaluate<string>('document.body?.innerText ?? ""')),
    tokenise(mainText),
  );
}

/** Cleans each page of each site twice: with no memory, and after the site's earlier pages. */
export async function revisit(session: Session, sites: LabelledPage[][]): Promise<Revisit[]> {
  const tab = await openOfflineTab(session.context);
  const clean = async (stored: LabelledPage): Promise<Cleaned> => {
    await tab.show(stored);
    await waitUntilSettled(tab.page, 60_000);
    const { blocks, cleaning } = await session.report(tab.page);
    if (!cleaning) throw new Error(`Page ${stored.id} was not cleaned.`);
    return {
      score: await scoreOf(tab, stored),
      blocks,
      milliseconds: totalMilliseconds(cleaning),
      nodes: cleaning.nodesVisited,
    };
  };
  const revisits: Revisit[] = [];
  for (const [first, ...later] of sites) {
    await session.setLevel('off');
    const untouched: Score[] = [];
    for (const stored of later)
      untouched.push(await tab.show(stored).then(() => scoreOf(tab, stored)));
    for (const level of ['calm', 'focus'] as const) {
      await tab.page.goto('about:blank');
      await session.setLevel(level);
      const fresh: Cleaned[] = [];
      for (const stored of [...later, first]) {
        await session.forgetSites();
        fresh.push(await clean(stored));
      }
      for (const [index, stored] of later.entries())
        revisits.push({
          level,
          earlierPages: index + 1,
          untouched: untouched[index],
          fresh: fresh[index],
          known: await clean(stored),
        });
    }
  }
  await tab.page.close();
  return revisits;
}

export function printRevisits(revisits: Revisit[]): void {
  const rows = (['calm', 'focus'] as const).flatMap((level) =>
    ['1', '2 or more'].map((earlier) => {
      const own = revisits.filter(
        (one) => one.level === level && (one.earlierPages === 1) === (earlier === '1'),
      );
      const both = (valueOf: (one: Revisit, cleaned: Cleaned) => number | null): string =>
        (['fresh', 'known'] as const)
          .map((way) => figure(mean(own.flatMap((one) => valueOf(one, one[way]) ?? [])), 4))
          .join(' → ');
      const hits = (blocks: BlockReport[]): string => {
        const known = blocks.filter(({ reasons }) =>
          reasons.some(({ code }) => code === 'remembered' || code === 'template'),
        );
        return `${known.length} of ${blocks.length}`;
      };
      const blocks = own.flatMap(({ known }) => known.blocks);
      const ratio = (key: 'milliseconds' | 'nodes'): string =>
        figure(
          quantile(
            own.map(({ fresh, known }) => known[key] / fresh[key]),
            0.5,
          ),
          2,
        );
      return [
        level,
        earlier,
        String(own.length),
        hits(blocks.filter(({ category }) => isAdCategory(category))),
        hits(blocks),
        both(({ untouched }, { score }) => contentKept(untouched, score)),
        both((_, { score }) => score.f1),
        ratio('nodes'),
        ratio('milliseconds'),
      ];
    }),
  );
  printTable(
    'Sites with several pages in wcxb/dev, without memory → with it',
    [
      'Level',
      'Earlier pages',
      'Pages',
      'Ad slots known',
      'Blocks known',
      'Content kept',
      'F1',
      'Nodes',
      'Time',
    ],
    rows,
  );
}
