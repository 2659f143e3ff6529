// @vitest-environment jsdom
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { holdFirstPaint } from './hold-first-paint';

beforeEach(() => {
  vi.useFakeTimers();
  // jsdom has no constructed sheets.
  CSSStyleSheet.prototype.replaceSync = () => undefined;
  document.adoptedStyleSheets = [];
});
afterEach(() => vi.useRealTimers());

test.each([
  ['answers', () => Promise.resolve()],
  ['fails', () => Promise.reject(new Error('Unreadable'))],
])('the body is held back until storage %s', async (_, read) => {
  holdFirstPaint(read());
  expect(document.adoptedStyleSheets).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(0);
  expect(document.adoptedStyleSheets).toHaveLength(0);
});

test('the page shows even if storage never answers', () => {
  holdFirstPaint(new Promise(() => undefined));
  vi.advanceTimersByTime(100);
  expect(document.adoptedStyleSheets).toHaveLength(1);
  vi.advanceTimersByTime(100);
  expect(document.adoptedStyleSheets).toHaveLength(0);
});
