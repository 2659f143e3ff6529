import { loadavg } from 'node:os';
import { figure, printTable } from '../table';
import { quantile } from './profiler';

/** One system on one page. `build` is absent for what the builds are compared with. */
export interface Reading {
  system: string;
  build?: string;
  /** Null when it could not be measured. */
  milliseconds: number | null;
}

interface Summary {
  system: string;
  build?: string;
  pages: number;
  median: number | null;
  ninetieth: number | null;
}

export function ratio(value: number | null, base: number | null): number | null {
  return value === null || base === null || base <= 0 ? null : value / base;
}

function summarise(readings: Reading[], system: string, build?: string): Summary {
  const known = readings
    .filter((reading) => reading.system === system && reading.build === build)
    .flatMap(({ milliseconds }) => milliseconds ?? []);
  const at = (share: number): number | null => (known.length > 0 ? quantile(known, share) : null);
  return { system, build, pages: known.length, median: at(0.5), ninetieth: at(0.9) };
}

/** Systems and builds come in the order of their first readings. */
export function printReadings(title: string, readings: Reading[]): void {
  const distinct = <Value>(values: Value[]): Value[] => [...new Set(values)];
  const [own, other] = distinct(readings.flatMap(({ build }) => build ?? []));
  const summaries = distinct(readings.map(({ system }) => system)).flatMap((system) =>
    distinct(readings.filter((one) => one.system === system).map(({ build }) => build)).map(
      (build) => summarise(readings, system, build),
    ),
  );
  const over = (median: number | null, system: string, build?: string): string =>
    figure(ratio(median, summarise(readings, system, build).median), 2);
  const columns: Record<string, (summary: Summary) => string> = {
    System: ({ system }) => system,
    ...(other && { Build: ({ build }) => build ?? '' }),
    Pages: ({ pages }) => String(pages),
    'Median, ms': ({ median }) => figure(median, 1),
    '90th percentile, ms': ({ ninetieth }) => figure(ninetieth, 1),
    ...(summaries.some(({ system }) => system === 'Readability') && {
      'Ratio to Readability': ({ median }) => over(median, 'Readability'),
    }),
    ...(other && {
      'Ratio to the other build': ({ system, build, median }) =>
        build === own ? over(median, system, other) : '',
    }),
  };
  printTable(
    // These are clock times, which a busy machine stretches.
    `${title} (load average ${figure(loadavg()[1] || null, 1)})`,
    Object.keys(columns),
    summaries.map((summary) => Object.values(columns).map((cell) => cell(summary))),
  );
}
