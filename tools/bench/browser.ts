import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright';
import type { Level } from '../../src/common/level';
import { launchWithExtension, waitUntilSettled, type Session } from '../browser/extension';
import { FEW_PROCESSES } from '../browser/launch';
import type { DataPage } from '../data/datasets';
import { visitAll, type OfflineTab } from '../data/offline-tab';

export const SHARED_PROCESS = [...FEW_PROCESSES, '--disable-back-forward-cache'];

/** A renderer that all pages share grows, and slows down until loads time out. */
const PAGES_PER_BROWSER = 100;

export function launchForBench(extensionDir: string, args: string[] = []): Promise<Session> {
  return launchWithExtension({
    extensionDir,
    headless: true,
    loopbackOnly: true,
    args: ['--disable-gpu', ...args],
  });
}

/** Loads each page as a first visit in the built extension at one level, and visits it once it has settled. */
export async function visitCleaned<Stored extends DataPage, Result>(
  { extensionDir, level, tabs }: { extensionDir: string; level: Level; tabs?: number },
  pages: Stored[],
  visit: (tab: OfflineTab, stored: Stored, session: Session) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let from = 0; from < pages.length; from += PAGES_PER_BROWSER) {
    const session = await launchForBench(extensionDir, SHARED_PROCESS);
    const showAndVisit = async (tab: OfflineTab, stored: Stored): Promise<Result> => {
      await session.forgetSites();
      await tab.show(stored);
      if (level !== 'off') await waitUntilSettled(tab.page, 60_000);
      return visit(tab, stored, session);
    };
    try {
      await session.setLevel(level);
      const batch = pages.slice(from, from + PAGES_PER_BROWSER);
      results.push(...(await visitAll(session.context, batch, showAndVisit, tabs)));
    } finally {
      await session.close();
    }
  }
  return results;
}

/** For a visit that changes the level, which is the whole browser's: each browser has one tab. */
export async function visitInTwoBrowsers<Stored extends DataPage, Result>(
  options: { extensionDir: string; level: Level },
  pages: Stored[],
  visit: (tab: OfflineTab, stored: Stored, session: Session) => Promise<Result>,
): Promise<Result[]> {
  const halves = [0, 1].map((half) => pages.filter((_, index) => index % 2 === half));
  const visitHalf = (half: Stored[]): Promise<Result[]> =>
    visitCleaned({ ...options, tabs: 1 }, half, visit);
  return (await Promise.all(halves.map(visitHalf))).flat();
}

export async function switchLevel(session: Session, page: Page, level: Level): Promise<void> {
  await session.setLevel(level);
  for (;;) {
    const report = await session.report(page);
    if (report.level === level && report.state !== 'pending') return;
    await sleep(10);
  }
}
