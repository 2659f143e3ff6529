import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright';
import { waitUntilSettled } from '../browser/extension';
import type { StyledPage } from '../data/datasets';
import { visitCleaned } from './browser';
import { loadFilterLists } from './filter-lists';
import {
  checkTargets,
  collectNames,
  findTargets,
  takesClicks,
  type Remaining,
} from './styled-probes';
import { printTable } from './table';

export interface StyledResult extends Remaining {
  page: StyledPage;
  /** Checked only where there was a consent banner. */
  isUsable: boolean | null;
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

export function scoreStyled(extensionDir: string, pages: StyledPage[]): Promise<StyledResult[]> {
  const selectorsFor = loadFilterLists();
  const labelled = pages.map((page) => ({ ...page, html: page.labelledHtml }));
  return visitCleaned(
    { extensionDir, level: 'off', tabs: 1 },
    labelled,
    async ({ page }, stored, session) => {
      const targets = await page.evaluateHandle(
        findTargets,
        selectorsFor(stored.url, await page.evaluate(collectNames)),
      );
      await session.setLevel('calm');
      await waitUntilSettled(page, 60_000);
      const remaining = await page.evaluate(checkTargets, targets);
      const isUsable = stored.hasConsentBanner
        ? (await page.evaluate(takesClicks)) && (await scrolls(page))
        : null;
      await session.setLevel('off');
      return { ...remaining, page: stored, isUsable };
    },
  );
}

export function printStyled(results: StyledResult[]): void {
  const row = (name: string, part: number, whole: number): string[] => [
    name,
    `${part} of ${whole}`,
    whole > 0 ? `${((100 * part) / whole).toFixed(1)}%` : 'unknown',
  ];
  const goneOf = (name: string, kind: keyof Remaining, some: StyledResult[]): string[] =>
    row(
      name,
      some.reduce((sum, result) => sum + result[kind].gone.length, 0),
      some.reduce((sum, result) => sum + result[kind].total, 0),
    );
  const withBanner = results.filter(({ page }) => page.hasConsentBanner);
  printTable(
    'styled, at Calm',
    ['Check', 'Count', 'Share'],
    [
      row(
        'Pages whose consent overlay is gone',
        withBanner.filter(({ consent }) => consent.total > 0 && consent.shown.length === 0).length,
        withBanner.length,
      ),
      row(
        'Those pages scroll and take clicks',
        withBanner.filter(({ isUsable }) => isUsable).length,
        withBanner.length,
      ),
      goneOf('Blocks that the filter lists hide, hidden', 'listed', results),
      goneOf('Blocks labelled Ad by their authors, hidden', 'labelledAds', results),
      goneOf(
        'Other controls and links on login, search and app pages, hidden',
        'controls',
        results.filter(({ page }) => NEEDS_ITS_CONTROLS.includes(page.group)),
      ),
    ],
  );
}
