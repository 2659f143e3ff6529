import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import type { PageReport } from '../../protocol/report';
import { exportStats } from './export';
import { statsToCsv } from './export-csv';
import { sampleBlock, sampleContext, sampleReport } from './testing/sample-report';

function csvOf(changes: Partial<PageReport> = {}) {
  return statsToCsv(
    exportStats(
      { ...sampleReport, adSlots: null, prompts: [], ...changes },
      { ...sampleContext, includePageText: true },
    ),
  );
}

function rowsOf(csv: string) {
  const { data, errors } = Papa.parse<Record<string, string>>(csv, {
    header: true,
    delimiter: ',',
    newline: '\r\n',
    skipEmptyLines: true,
  });
  expect(errors).toEqual([]);
  return data;
}

const withText = (text: string) =>
  csvOf({ title: text, blocks: [{ ...sampleBlock, excerpt: text }] });

describe('statsToCsv', () => {
  it('starts with a byte order mark and ends lines with CRLF', () => {
    expect(csvOf()).toMatch(/^\uFEFFrow,(?:[^\r\n]+\r\n){4}$/);
  });

  it('has a row of totals, then a row for each block', () => {
    expect(rowsOf(csvOf())).toMatchObject([
      { row: 'page', hidden_blocks: '1', hidden_area_share: '0.125', total_ms: '10.3', words: '' },
      { row: 'block', excerpt: sampleBlock.excerpt, reason_codes: 'adSize | floats', total_ms: '' },
      { row: 'block', restored: 'true' },
    ]);
  });

  it('carries the comparison, and a row for each slot', () => {
    expect(rowsOf(csvOf({ blocks: [], adSlots: sampleReport.adSlots }))).toMatchObject([
      { row: 'page', full_pass_ms: '0.3', memory_pass_nodes: '120', allowance: '1' },
      {
        row: 'slot',
        queue_position: '1',
        visits_seen: '3',
        clicks: '0',
        last_used: '1970-01-02T00:00:00.000Z',
      },
    ]);
  });

  it('has a row for each prompt, which says whether it can be undone', () => {
    expect(rowsOf(csvOf({ blocks: [], prompts: sampleReport.prompts }))).toMatchObject([
      { row: 'page', prompt: '' },
      { row: 'prompt', prompt: 'consent', prompt_outcome: 'refused', prompt_undoable: 'false' },
      { row: 'prompt', prompt: 'nag', prompt_outcome: 'hidden', prompt_undoable: 'true' },
    ]);
  });

  it('keeps its columns and totals for a page with no blocks', () => {
    const rows = rowsOf(csvOf({ blocks: [] }));
    expect(rows).toMatchObject([{ row: 'page', hidden_blocks: '0', page_words: '400' }]);
    expect(Object.keys(rows[0])).toEqual(Object.keys(rowsOf(csvOf())[0]));
  });

  it('tells unknown from zero', () => {
    expect(rowsOf(csvOf())[0]).toMatchObject({ requests: '0', bytes: '' });
    expect(rowsOf(csvOf({ noise: null, cleaning: null }))[0]).toMatchObject({
      requests: '',
      total_ms: '',
    });
  });

  it.each([
    '=1+1',
    '+1',
    '-1',
    '@SUM(A1)',
    '  =1',
    '\u00A0=1',
    '\u200B=1',
    '＝1',
    '＋1',
    '－1',
    '＠A',
  ])('defuses %j', (text) => {
    expect(rowsOf(withText(text))).toMatchObject([{ title: `'${text}` }, { excerpt: `'${text}` }]);
  });

  it('leaves harmless text alone', () => {
    const text = 'Well-known "a=b", 1+1;\nme@example.com';
    expect(rowsOf(withText(text))[1].excerpt).toBe(text);
  });

  it('starts no formula, wherever a spreadsheet splits the text', () => {
    const unit = fc.constantFrom(...'=+-@＝ \t\r\n;,"a'.split(''));
    fc.assert(
      fc.property(fc.string({ unit }), (text) => {
        const rows = rowsOf(withText(text));
        expect(rows).toHaveLength(2);
        for (const piece of rows[1].excerpt.split(/[;\t\r\n]/))
          expect(piece).not.toMatch(/^[\s"]*[=+\-@＝]/);
      }),
    );
  });
});
