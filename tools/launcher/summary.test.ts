import { expect, test } from 'vitest';
import { exportStats, type Translate } from '../../src/features/reports/export';
import type { NoiseCost, PageReport } from '../../src/protocol/report';
import { formatSummary } from './summary';

const translate: Translate = (key, detail) => (detail ? `${key}(${detail})` : key);
const noise: NoiseCost = {
  areaShare: 0.125,
  elements: 3,
  pageElements: 1200,
  words: 1,
  pageWords: 90,
  requests: 2,
  bytes: 2048,
  unsizedRequests: 0,
};

function summary(changes: Partial<PageReport>, text = 'Advertisement'): string {
  const report: PageReport = {
    url: 'https://example.com/',
    title: text,
    prompts: [],
    level: 'calm',
    state: 'cleaned',
    error: null,
    blocks: [
      {
        id: 1,
        category: 'ad',
        reasons: [{ code: 'adLabel', detail: text }],
        excerpt: text,
        region: 'top',
        width: 728,
        height: 90,
        elements: 3,
        words: 1,
        restored: false,
      },
    ],
    noise,
    cleaning: {
      milliseconds: {
        capture: 1,
        segment: 2,
        signals: 3,
        judge: 4,
        apply: 5,
        watch: 0.5,
        memory: 0,
      },
      nodesVisited: 2400,
      passes: 2,
    },
    ...changes,
  };
  const context = {
    exportedAt: new Date(0),
    extensionVersion: '1',
    translate,
    includePageText: true,
  };
  return formatSummary(exportStats(report, context), translate);
}

test('lists each block and both parts of the cost', () => {
  const text = summary({});
  expect(text).toContain(
    'category_ad (1)\n    728 × 90 px  “Advertisement”\n      - reason_adLabel(',
  );
  expect(text).toMatch(/Page area +12\.5%\n +Elements +3 of 1,200/);
  expect(text).toMatch(/Time +15\.5 ms \(capture 1, /);
});

test('never prints an unknown figure as zero, or a lower bound as exact', () => {
  const unknown = { ...noise, areaShare: null, requests: null, bytes: null };
  expect(summary({ noise: unknown }).match(/unknown/g)).toHaveLength(3);
  expect(summary({ noise: { ...noise, bytes: 0, unsizedRequests: 2 } })).toMatch(/Bytes +unknown/);
  expect(summary({ noise: { ...noise, unsizedRequests: 1 } })).toMatch(/Bytes +at least 2,048/);
});

test('prints no cost while Winnow is off', () => {
  const text = summary({ level: 'off', state: 'off', blocks: [], noise: null, cleaning: null });
  expect(text).toMatch(/Level: off\n\nNothing was removed\.$/);
});

test('keeps control characters in page text away from the terminal', () => {
  expect(summary({}, 'a\u001B[2J\u009B\u202E\r\nb')).toBe(summary({}, 'a[2J b'));
});
