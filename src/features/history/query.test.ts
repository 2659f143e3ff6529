import { expect, test } from 'vitest';
import type { HistoryEntry } from '../../storage/history/entry';
import { sampleReport } from '../reports/testing/sample-report';
import { blocksOverTime } from './query';
import { summarise } from './summarise';

const on = (day: number, hour: number): HistoryEntry => ({
  ...summarise(sampleReport)!,
  id: '',
  site: 'news.example',
  at: new Date(2030, 2, day, hour).getTime(),
});

test('a visit is stored without credentials or restored blocks, and unknown stays unknown', () => {
  expect(summarise(sampleReport)).toMatchObject({
    url: 'https://news.example/story?token=secret',
    blocks: { ad: 1 },
    bytes: null,
  });
  expect(summarise({ ...sampleReport, noise: null })).toBeNull();
});

test('blocks are counted by local day, with the empty days between', () => {
  const periods = blocksOverTime([on(1, 0), on(1, 23), on(3, 12)]);
  expect(periods.map(({ blocks }) => blocks)).toEqual([2, 0, 1]);
  expect(periods[2].start).toBe(new Date(2030, 2, 3).getTime());
});

test('a long history is charted in runs of days, and loses no block', () => {
  const periods = blocksOverTime(Array.from({ length: 400 }, (_, day) => on(day, 12)));
  expect(periods.length).toBeLessThanOrEqual(60);
  expect(periods.reduce((sum, { blocks }) => sum + blocks, 0)).toBe(400);
});
