import { expect, test } from 'vitest';
import { holdsContent } from './holds-content';
import type { FrameSample } from './sample-frame';

function sample(words: number, own: Partial<FrameSample> = {}): FrameSample {
  const shares = { editorShare: 0, playerShare: 0, frameShare: 0 };
  const identity = { document: 'a', address: 'https://pages.example/story' };
  return { ...identity, text: 'tide '.repeat(words), asksForSecret: false, ...shares, ...own };
}

test('a frame needs far more text than the page around it, in any script', () => {
  expect(holdsContent(sample(20), 0)).toBe(false);
  expect(holdsContent(sample(200), 10)).toBe(true);
  expect(holdsContent(sample(200), 100)).toBe(false);
  expect(holdsContent(sample(0, { text: '夜行列車は一時間遅れて出発した。'.repeat(20) }), 10)).toBe(
    true,
  );
});

test('a login, a payment or an editor never holds the content, and a video only with an article', () => {
  expect(holdsContent(sample(900, { asksForSecret: true }), 0)).toBe(false);
  expect(holdsContent(sample(900, { address: 'https://bank.example/checkout' }), 0)).toBe(false);
  expect(holdsContent(sample(900, { editorShare: 1 }), 0)).toBe(false);
  expect(holdsContent(sample(100, { playerShare: 0.8 }), 0)).toBe(false);
  expect(holdsContent(sample(900, { playerShare: 0.8 }), 0)).toBe(true);
});

test('a wrapper of another frame does, on a page with next to no text', () => {
  expect(holdsContent(sample(0, { frameShare: 1 }), 5)).toBe(true);
  expect(holdsContent(sample(0, { frameShare: 1 }), 120)).toBe(false);
});
