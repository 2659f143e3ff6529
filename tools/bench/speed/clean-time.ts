import { waitUntilSettled } from '../../browser/extension';
import type { DataPage } from '../../data/datasets';
import type { OfflineTab } from '../../data/offline-tab';
import { interleave } from './interleave';
import { printReadings, type Reading } from './results';
import { stopWorker } from './stop-worker';
import { withSubjects, type Subject } from './subjects';
import { CLEANING_LEVELS, inNewTab } from './visit';

/** `milliseconds` runs from the navigation's start, and `afterParsing` from `domInteractive`. */
interface CleanReading extends Reading {
  afterParsing: number | null;
}

type Times = Pick<CleanReading, 'milliseconds' | 'afterParsing'>;

const UNKNOWN: Times = { milliseconds: null, afterParsing: null };

async function timesOf(tab: OfflineTab, stored: DataPage): Promise<Times> {
  await tab.show(stored);
  await waitUntilSettled(tab.page, 60_000);
  return tab.page.evaluate(() => {
    const [{ startTime }] = performance.getEntriesByName('winnow:settled');
    const [navigation] = performance.getEntriesByType('navigation');
    const { domInteractive } = navigation as PerformanceNavigationTiming;
    return {
      milliseconds: startTime,
      afterParsing: domInteractive > 0 ? startTime - domInteractive : null,
    };
  });
}

function measuresOf(
  subjects: Subject[],
  worker: 'warm' | 'cold',
): ((stored: DataPage) => Promise<CleanReading[]>)[] {
  return CLEANING_LEVELS.flatMap(([label, level]) =>
    subjects.map(({ name, session }) => async (stored: DataPage): Promise<CleanReading[]> => {
      const times = await inNewTab(session, level, async (tab) =>
        worker === 'warm' || (await stopWorker(session, tab.page)) ? timesOf(tab, stored) : UNKNOWN,
      );
      return [{ system: `${label}, ${worker} worker`, build: name, ...times }];
    }),
  );
}

export async function benchCleanTime(subjects: Subject[], pages: DataPage[]): Promise<void> {
  // The cold visits get browsers of their own: a worker that is stopped so often is never warm.
  const readings = await withSubjects(subjects, (twins) =>
    interleave(pages, [...measuresOf(subjects, 'warm'), ...measuresOf(twins, 'cold')]),
  );
  printReadings('Time until clean, from the start of navigation', readings);
  printReadings(
    'Time until clean, from domInteractive',
    readings.map((reading) => ({ ...reading, milliseconds: reading.afterParsing })),
  );
}
