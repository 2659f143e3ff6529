import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright';
import { waitUntilSettled } from '../browser/extension';
import type { StyledPage } from '../data/datasets';
import { switchLevel, visitCleaned } from './browser';
import { collectNames, loadFilterLists } from '../data/filter-lists';
import { mean } from '../data/score';
import { scrambleNames } from './scramble-names';
import {
  checkTargets,
  findListed,
  findTargets,
  findUnlisted,
  takesClicks,
  type Outcome,
  type Outcomes,
} from './styled-probes';
import { figure, printTable } from './table';
import { photographSample } from './unlisted-sample';

export interface StyledResult extends Outcomes {
  page: StyledPage;
  /** Checked only where there was a consent banner. */
  isUsable: boolean | null;
  /** How many blocks Calm hides and the lists do not. */
  unlisted: number;
}

interface StyledOptions {
  isScrambled?: boolean;
  /** Where to leave pictures of some of the unlisted blocks. */
  sampleFolder?: string;
}

const NEEDS_ITS_CONTROLS = ['login', 'search', 'app'];

async function scrolls(page: Page): Promise<boolean> {
  if (
    await page.evaluate<boolean>(
      'document.documentElement.scrollHeight <= innerHeight && document.body.scrollHeight <= innerHeight',
    )
  )
    return true;
  await page.mouse.move(640, 400);
  await page.mouse.wheel(0, 300);
  for (let attempt = 0; attempt < 40; attempt++) {
    if (await page.evaluate<boolean>('scrollY + document.body.scrollTop > 0')) return true;
    await sleep(50);
  }
  return false;
}

export function scoreStyled(
  extensionDir: string,
  pages: StyledPage[],
  { isScrambled, sampleFolder }: StyledOptions,
): Promise<StyledResult[]> {
  const selectorsFor = loadFilterLists();
  const labelled = pages.map((page) => ({ ...page, html: page.labelledHtml }));
  return visitCleaned(
    { extensionDir, level: 'off', tabs: 1 },
    labelled,
    async ({ page }, stored, session) => {
      await switchLevel(session, page, 'off');
      const lists = selectorsFor(stored.url, await page.evaluate(collectNames));
      const listed = await page.evaluateHandle(findListed, lists);
      const targets = await page.evaluateHandle(findTargets, listed);
      if (isScrambled) await page.evaluate(scrambleNames);
      await session.setLevel('calm');
      await waitUntilSettled(page, 60_000);
      const outcomes = await page.evaluate(checkTargets, targets);
      const unlisted = await page.evaluateHandle(findUnlisted, targets);
      const hasConsent = stored.hasConsentBanner ?? outcomes.consent.length > 0;
      const isUsable = hasConsent
        ? (await page.evaluate(takesClicks)) && (await scrolls(page))
        : null;
      await session.setLevel('off');
      if (sampleFolder) await photographSample(page, stored.id, unlisted, sampleFolder);
      const count = await unlisted.evaluate(({ length }) => length);
      return { ...outcomes, page: stored, isUsable, unlisted: count };
    },
  );
}

function share(part: number, whole: number): string {
  return whole > 0 ? `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)` : 'unknown';
}

function shareGone(outcomes: Outcome[]): string {
  return share(outcomes.filter(({ isGone }) => isGone).length, outcomes.length);
}

function measuresOf(results: StyledResult[]): [string, string][] {
  const withBanner = results.filter(({ isUsable }) => isUsable !== null);
  const pagesThat = (test: (result: StyledResult) => boolean): string =>
    share(withBanner.filter(test).length, withBanner.length);
  const listed = results.flatMap((result) => result.listed);
  const lists = [...new Set(listed.flatMap(({ list }) => list ?? []))].sort();
  const byPage = results.flatMap(
    (own) => mean(own.listed.map(({ isGone }) => Number(isGone))) ?? [],
  );
  const apps = results.filter(({ page }) => NEEDS_ITS_CONTROLS.includes(page.group));
  return [
    [
      'Pages whose consent overlay is gone',
      pagesThat(({ consent }) => consent.length > 0 && consent.every(({ isGone }) => isGone)),
    ],
    ['Those pages scroll and take clicks', pagesThat(({ isUsable }) => isUsable === true)],
    [
      "The lists' blocks hidden, mean of pages",
      `${figure(mean(byPage))} of ${byPage.length} pages`,
    ],
    ["The lists' blocks hidden", shareGone(listed)],
    ...lists.map((name): [string, string] => [
      `- ${name}`,
      shareGone(listed.filter(({ list }) => list === name)),
    ]),
    [
      'Blocks hidden that the lists leave',
      String(results.reduce((sum, { unlisted }) => sum + unlisted, 0)),
    ],
    ['Blocks labelled Ad hidden', shareGone(results.flatMap(({ labelledAds }) => labelledAds))],
    [
      'Controls hidden on login, search and app pages',
      shareGone(apps.flatMap(({ controls }) => controls)),
    ],
  ];
}

export function printStyled(title: string, plain: StyledResult[], scrambled: StyledResult[]): void {
  const renamed = new Map(measuresOf(scrambled));
  printTable(
    title,
    ['Measure', 'As saved', 'Names scrambled'],
    measuresOf(plain).map(([name, value]) => [name, value, renamed.get(name) ?? 'unknown']),
  );
}
