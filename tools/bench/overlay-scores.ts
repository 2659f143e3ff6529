// Shows the sealed overlays, many to a page, and counts which go.
import { drawOverlay } from '../calm/draw-overlay';
import { hostPage, mainOf } from '../calm/host-page';
import { isMessage, loadOverlays, type OverlayExample } from '../calm/overlay-examples';
import { Random } from '../calm/random';
import type { DataPage } from '../data/datasets';
import { mean } from '../data/score';
import { visitCleaned } from './browser';
import { figure, printTable } from './table';

export interface OverlayResult extends OverlayExample {
  isGone: boolean;
}

const PER_PAGE = 12;
const FAMILIES = {
  English: 'en',
  'Other Germanic': 'de nl sv da no',
  Romance: 'fr es it pt ro ca',
  Slavic: 'ru uk pl cs bg hr',
  'Finnish, Hungarian, Turkish, Greek': 'fi hu tr el',
  'Arabic, Hebrew, Persian, Hindi': 'ar he fa hi',
  'East and Southeast Asian': 'zh ja ko th vi id',
};

function pagesOf(
  kind: string,
  examples: OverlayExample[],
): (DataPage & { examples: OverlayExample[] })[] {
  const random = new Random(kind);
  const all = random.shuffled(examples.filter(({ page }) => page === kind));
  return Array.from({ length: Math.ceil(all.length / PER_PAGE) }, (_, at) => {
    const own = all.slice(at * PER_PAGE, (at + 1) * PER_PAGE);
    const float = own.map((example) => drawOverlay(example, true, 'data-t', random));
    const html = hostPage({ at: { main: [mainOf(kind, random)], float } }, random, 1280);
    return {
      id: `${kind} ${at}`,
      url: `https://www.site.example/${at}`,
      group: kind,
      examples: own,
      html: () => html,
    };
  });
}

export async function scoreOverlays(extensionDir: string): Promise<OverlayResult[]> {
  const examples = loadOverlays('sealed');
  const pages = ['site', 'shop', 'app'].flatMap((kind) => pagesOf(kind, examples));
  const results = await visitCleaned(
    { extensionDir, level: 'calm' },
    pages,
    async ({ page }, stored) => {
      const shown = await page.$$eval('[data-t]', (all) =>
        all.map((own) => (own.lastElementChild ?? own).checkVisibility()),
      );
      return stored.examples.map((example, at) => ({ ...example, isGone: !shown[at] }));
    },
  );
  return results.flat();
}

function cellsOf(results: OverlayResult[]): string[] {
  const share = (own: OverlayResult[], isGone: boolean): string =>
    `${figure(mean(own.map((one) => Number(one.isGone === isGone))))} of ${own.length}`;
  const noise = results.filter((own) => !isMessage(own));
  return [
    share(
      noise.filter(({ role }) => role !== 'consent'),
      true,
    ),
    share(
      noise.filter(({ role }) => role === 'consent'),
      true,
    ),
    share(results.filter(isMessage), false),
  ];
}

export function printOverlays(title: string, results: OverlayResult[]): void {
  const rows = Object.entries(FAMILIES).map(([family, codes]) => [
    family,
    ...cellsOf(results.filter(({ language }) => codes.split(' ').includes(language))),
  ]);
  printTable(
    title,
    ['Languages', 'Nags gone', 'Consent gone', 'Messages kept'],
    [...rows, ['All', ...cellsOf(results)]],
  );
}
