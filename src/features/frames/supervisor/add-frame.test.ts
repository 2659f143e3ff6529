import { expect, test } from 'vitest';
import type { Tally } from '../../../protocol/frame-report';
import { isFramed, type NoiseCost } from '../../../protocol/report';
import { addFrame } from './add-frame';

const CORNER = { left: 0, top: 500 };
const NOTHING: Tally = { blocks: [], noise: null, cleaning: null, pageSize: null, prompts: [] };

function tally(noise: Partial<NoiseCost> = {}): Tally {
  const outline = { region: 'top', left: 0, top: 10, width: 1000, height: 150 } as const;
  const size = { elements: 4, words: 3 };
  const milliseconds = {
    capture: 1,
    segment: 0,
    signals: 0,
    judge: 2,
    apply: 0,
    watch: 0,
    memory: 0,
  };
  return {
    blocks: [
      {
        id: 1,
        category: 'consent',
        reasons: [],
        excerpt: '',
        ...outline,
        ...size,
        restored: false,
        allowed: false,
      },
    ],
    noise: {
      areaShare: 0.15,
      ...size,
      pageElements: 50,
      pageWords: 100,
      requests: 1,
      bytes: 700,
      unsizedRequests: 0,
      ...noise,
    },
    cleaning: { milliseconds, nodesVisited: 80, passes: 1 },
    pageSize: { width: 1000, height: 1000 },
    prompts: [{ kind: 'consent', outcome: 'hidden', blockId: 1 }],
  };
}

test("a frame's blocks get ids and places on the page, and its figures are added", () => {
  const sum = addFrame(tally(), tally(), CORNER, 2);
  expect(sum).toMatchObject({
    blocks: [
      { id: 1, top: 10 },
      { id: 2_000_001, top: 510 },
    ],
    prompts: [{ blockId: 1 }, { blockId: 2_000_001 }],
    pageSize: { width: 1000, height: 1500 },
    noise: { areaShare: 0.2, elements: 8, pageWords: 200, requests: 2, bytes: 1400 },
    cleaning: { milliseconds: { judge: 4 }, nodesVisited: 160, passes: 2 },
  });
  expect(sum.blocks.map(isFramed)).toEqual([false, true]);
});

test('what is unknown stays unknown, and is never taken for zero', () => {
  const noiseOf = (page: Partial<NoiseCost>, frame: Partial<NoiseCost>) =>
    addFrame(tally(page), tally(frame), CORNER, 1).noise;
  const unsized = { bytes: null, unsizedRequests: 1 };
  expect(noiseOf({}, { requests: null, bytes: null })).toMatchObject({
    requests: null,
    bytes: null,
  });
  expect(noiseOf({ requests: 0, bytes: 0 }, unsized)).toMatchObject(unsized);
  expect(noiseOf({}, unsized)).toMatchObject({ bytes: 700, unsizedRequests: 1 });
});

test('a frameset has only the figures of its frames, and a frame with no pass adds none', () => {
  expect(addFrame(NOTHING, tally(), CORNER, 1).noise).toMatchObject({ words: 3, areaShare: 0.1 });
  expect(addFrame(tally(), NOTHING, CORNER, 1)).toEqual(tally());
});
