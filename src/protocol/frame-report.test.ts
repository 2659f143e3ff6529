import * as v from 'valibot';
import { expect, test } from 'vitest';
import { FrameReportSchema } from './frame-report';

const EMPTY = { blocks: [], noise: null, cleaning: null, pageSize: null, prompts: [], places: [] };

test("a frame's report cannot carry the page's own fields, nor figures that make no sense", () => {
  expect(v.parse(FrameReportSchema, { ...EMPTY, url: 'https://a.example/', state: 'off' })).toEqual(
    EMPTY,
  );
  expect(v.is(FrameReportSchema, { ...EMPTY, pageSize: { width: -1, height: 1 } })).toBe(false);
  expect(v.is(FrameReportSchema, { ...EMPTY, blocks: [{ id: 1 }] })).toBe(false);
});
