import type { Level } from '../../src/common/level';
import { launchWithExtension, waitUntilSettled, type Session } from '../browser/extension';
import type { DataPage } from '../data/datasets';
import { visitAll, type OfflineTab } from '../data/offline-tab';

// Starting a process for each page takes longer than cleaning it.
export const SHARED_PROCESS = [
  '--disable-site-isolation-trials',
  '--renderer-process-limit=2',
  '--disable-back-forward-cache',
];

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
  const session = await launchForBench(extensionDir, SHARED_PROCESS);
  const showAndVisit = async (tab: OfflineTab, stored: Stored): Promise<Result> => {
    await session.forgetSites();
    await tab.show(stored);
    if (level !== 'off') await waitUntilSettled(tab.page, 60_000);
    return visit(tab, stored, session);
  };
  try {
    await session.setLevel(level);
    return await visitAll(session.context, pages, showAndVisit, tabs);
  } finally {
    await session.close();
  }
}
