import { parseArgs } from 'node:util';
import { chromium } from 'playwright';
import { bundleForPage } from '../browser/bundle';
import { LOOPBACK_ONLY } from '../browser/launch';
import { runCommand } from '../command';
import { dataFolder, loadStyled } from '../data/datasets';
import { isSealed } from '../data/folds';
import { visitAll } from '../data/offline-tab';
import { ensureChromium } from '../setup/chromium';
import type { Change, Outcome, Picked } from './rules/probe';
import { figure, printTable } from './table';

const BLOCKS_PER_PAGE = 8;
const OUTCOMES: Outcome[] = ['found', 'unmatched', 'copy', 'wrong'];

interface Result {
  picked: Picked[];
  outcomes: [Change, Outcome][];
}

function print(results: Result[]): void {
  const picked = results.flatMap((result) => result.picked);
  const outcomes = results.flatMap((result) => result.outcomes);
  const rows = [...new Set(outcomes.map(([change]) => change))].map((change) => {
    const own = outcomes.filter(([name]) => name === change);
    const shareOf = (outcome: Outcome): string =>
      figure(own.filter(([, was]) => was === outcome).length / own.length);
    return [change, ...OUTCOMES.map(shareOf)];
  });
  const ruled = picked.filter(({ rule }) => rule).length;
  const counts = `${results.length} pages, ${picked.length} blocks, ${ruled} with a rule`;
  printTable(`Sealed sites: ${counts}`, ['Change', ...OUTCOMES], rows);
}

await runCommand(async () => {
  const data = dataFolder(parseArgs({ allowPositionals: true }).positionals[0]);
  const pages = loadStyled(data).filter(({ url }) => isSealed(url));
  const probe = await bundleForPage('tools/bench/rules/probe.ts');
  const executablePath = await ensureChromium();
  const browser = await chromium.launch({ executablePath, args: [LOOPBACK_ONLY] });
  try {
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
    const results = await visitAll(context, pages, async (tab, stored): Promise<Result> => {
      const run = async <Value>(expression: string): Promise<Value> => {
        await tab.show(stored);
        return tab.page.evaluate<Value>(`${probe};${expression}`);
      };
      const picked = await run<Picked[]>(`winnow.pick(${BLOCKS_PER_PAGE})`);
      const outcomes = await run<Result['outcomes']>(
        `${JSON.stringify(picked)}.flatMap(winnow.find)`,
      );
      return { picked, outcomes };
    });
    print(results);
  } finally {
    await browser.close();
  }
});
