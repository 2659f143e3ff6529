import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import schema from '../../../docs/export.schema.json';
import { LEVELS } from '../../common/level';
import { REGIONS } from '../../engine/segment/region';
import { CATEGORIES } from '../../engine/verdict';
import { PAGE_STATES, type PageReport } from '../../protocol/report';
import { exportStats } from './export';
import { sampleBlock, sampleContext, sampleReport } from './testing/sample-report';

describe('exportStats', () => {
  it('leaves out page text and the private parts of the URL by default', () => {
    const stats = exportStats(sampleReport, sampleContext);
    expect(stats.page.url).toBe('https://news.example/story');
    expect(JSON.stringify(stats)).not.toMatch(/secret|flights/);
  });

  it('includes them on request', () => {
    const stats = exportStats(sampleReport, { ...sampleContext, includePageText: true });
    expect(stats.page).toMatchObject({ url: sampleReport.url, title: sampleReport.title });
    expect(stats.blocks[0].excerpt).toBe(sampleBlock.excerpt);
  });

  it.each([
    ['file:///pages/a.html?q=1#top', 'file:///pages/a.html'],
    ['not a URL?secret', ''],
  ])('exports %s as "%s"', (url, expected) => {
    expect(exportStats({ ...sampleReport, url }, sampleContext).page.url).toBe(expected);
  });

  it('gives each reason as a code and in words', () => {
    expect(exportStats(sampleReport, sampleContext).blocks[0].reasons).toEqual([
      { code: 'adSize', text: 'reason_adSize(300×250)' },
      { code: 'floats', text: 'reason_floats()' },
    ]);
  });

  it('totals hidden blocks and time, and keeps unknown figures unknown', () => {
    expect(exportStats(sampleReport, sampleContext)).toMatchObject({
      noise: { blocks: 1, requests: 0, bytes: null },
      cleaning: { milliseconds: { capture: 0.3 }, totalMilliseconds: 10.3 },
    });
  });
});

describe('the documented schema', () => {
  const validate = new Ajv().compile(schema);
  const variants: Partial<PageReport>[] = [
    ...LEVELS.map((level) => ({ level })),
    ...PAGE_STATES.map((state) => ({ state })),
    { blocks: CATEGORIES.map((category) => ({ ...sampleBlock, category })) },
    { blocks: REGIONS.map((region) => ({ ...sampleBlock, region })) },
    { state: 'failed', error: 'Out of memory', blocks: [], noise: null, cleaning: null },
  ];

  it.each([false, true])(
    'fits every kind of report, with includePageText %s',
    (includePageText) => {
      for (const variant of variants) {
        validate(
          exportStats({ ...sampleReport, ...variant }, { ...sampleContext, includePageText }),
        );
        expect(validate.errors).toBeNull();
      }
    },
  );

  it('refuses an undocumented field', () => {
    expect(validate({ ...exportStats(sampleReport, sampleContext), extra: 1 })).toBe(false);
  });
});
