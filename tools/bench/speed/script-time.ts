import type { Level } from '../../../src/common/level';
import type { DataPage } from '../../data/datasets';
import type { OfflineTab } from '../../data/offline-tab';
import { PEERS } from '../peers';
import { writeEmptyExtension } from './empty-extension';
import { interleave } from './interleave';
import { profileNavigation } from './page-profile';
import { peerTime } from './peer-time';
import { printReadings, type Reading } from './results';
import { timeUnder } from './sampler';
import { withSubjects, type Subject } from './subjects';
import { CLEANING_LEVELS, inNewTab, showAndLinger } from './visit';

const LEVELS = [...CLEANING_LEVELS, ['Off', 'off']] as const;

async function scriptTime(tab: OfflineTab, stored: DataPage, level: Level): Promise<number | null> {
  const profile = await profileNavigation(tab.page, () => showAndLinger(tab, stored, level));
  // A content script runs on every page, so a profile without it has missed it.
  return (profile && timeUnder(profile, 'chrome-extension://')) || null;
}

/** The empty script leaves the page untouched, so the peers can share its visit. */
function references({ name, session }: Subject, stored: DataPage): Promise<Reading[]> {
  return inNewTab(session, 'off', async (tab) => {
    const readings = [{ system: name, milliseconds: await scriptTime(tab, stored, 'off') }];
    for (const peer of PEERS)
      readings.push({ system: peer, milliseconds: await peerTime(tab.page, peer) });
    return readings;
  });
}

export async function benchScriptTime(
  subjects: Subject[],
  pages: DataPage[],
  emptyFolder: string,
): Promise<void> {
  const measures = LEVELS.flatMap(([system, level]) =>
    subjects.map(({ name, session }) => async (stored: DataPage): Promise<Reading[]> => {
      const milliseconds = await inNewTab(session, level, (tab) => scriptTime(tab, stored, level));
      return [{ system, build: name, milliseconds }];
    }),
  );
  const readings = await withSubjects(
    [{ name: 'Empty script', folder: writeEmptyExtension(emptyFolder) }],
    ([empty]) => interleave(pages, [...measures, (stored) => references(empty, stored)]),
  );
  printReadings("Script time on the page's thread, first visit", readings);
}
