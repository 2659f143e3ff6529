import { setTimeout as sleep } from 'node:timers/promises';
import type { Level } from '../../../src/common/level';
import { waitUntilSettled, type Session } from '../../browser/extension';
import type { DataPage } from '../../data/datasets';
import { openOfflineTab, type OfflineTab } from '../../data/offline-tab';

export const CLEANING_LEVELS = [
  ['Calm', 'calm'],
  ['Focus', 'focus'],
] as const;

const AFTERMATH_MILLISECONDS = 300;

/** A new tab has no compiled code, and a forgotten site no memory, so a visit in it is a first one. */
export async function inNewTab<Result>(
  session: Session,
  level: Level,
  measure: (tab: OfflineTab) => Promise<Result>,
): Promise<Result> {
  await session.setLevel(level);
  await session.forgetSites();
  const tab = await openOfflineTab(session.context);
  try {
    return await measure(tab);
  } finally {
    await tab.page.close();
  }
}

/** Work goes on after the mark, such as learning the site and reporting. Off sets no mark. */
export async function showAndLinger(
  tab: OfflineTab,
  stored: DataPage,
  level: Level,
): Promise<void> {
  await tab.show(stored);
  if (level !== 'off') await waitUntilSettled(tab.page, 60_000);
  await sleep(AFTERMATH_MILLISECONDS);
}
