import type { DataPage } from '../../data/datasets';
import { interleave } from './interleave';
import { peerTime } from './peer-time';
import { printReadings, type Reading } from './results';
import { busyTime } from './sampler';
import type { Subject } from './subjects';
import { CLEANING_LEVELS, inNewTab, showAndLinger } from './visit';
import { profileWorker } from './worker-profile';

const WARMING_PAGES = 3;

async function readability({ session }: Subject, stored: DataPage): Promise<Reading[]> {
  const milliseconds = await inNewTab(session, 'off', async (tab) => {
    await showAndLinger(tab, stored, 'off');
    return peerTime(tab.page, 'Readability');
  });
  return [{ system: 'Readability', milliseconds }];
}

export async function benchWorkerTime(subjects: Subject[], pages: DataPage[]): Promise<void> {
  const measures = CLEANING_LEVELS.flatMap(([system, level]) =>
    subjects.map(({ name, session }) => async (stored: DataPage): Promise<Reading[]> => {
      const profile = await inNewTab(session, level, (tab) =>
        profileWorker(session, () => showAndLinger(tab, stored, level)),
      );
      return [{ system, build: name, milliseconds: busyTime(profile) }];
    }),
  );
  await interleave(pages.slice(-WARMING_PAGES), measures);
  printReadings(
    'Time in the warm worker, first visit',
    await interleave(pages, [...measures, (stored) => readability(subjects[0], stored)]),
  );
}
