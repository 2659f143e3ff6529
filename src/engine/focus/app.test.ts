import { describe, expect, test } from 'vitest';
import { focusOn, paragraphs } from '../testing/focus';
import { h } from '../testing/tree';

const TITLE = h('h1', {}, 'The tide');

describe('an app', () => {
  const buttons = (...labels: string[]) => labels.map((label) => h('button', {}, label));

  test.each([
    [
      'controls',
      h('div', {}, ...buttons(...'New Open Move Flag Archive Print Undo Help'.split(' '))),
    ],
    ['a map', h('div', { names: 'leaflet-container', box: { y: 60, width: 900, height: 700 } })],
  ])('is known by %s, and gets no verdicts', (_, block) => {
    expect(focusOn([TITLE, ...paragraphs(1), block])).toMatchObject({
      isApp: true,
      verdicts: null,
    });
  });

  test('is known in a large window by a surface that has not grown with it, and not by a strip', () => {
    const isApp = (box: object) =>
      focusOn([TITLE, ...paragraphs(2), h('canvas', { box })], {}, { width: 3840, height: 2160 })
        .isApp;
    expect(isApp({ y: 60, width: 900, height: 600 })).toBe(true);
    expect(isApp({ y: 60, width: 3840, height: 120 })).toBe(false);
  });

  test('is not a thread that has the same buttons under each post', () => {
    const posts = Array.from({ length: 6 }, (_, index) =>
      h('div', {}, h('p', {}, `The terns were back on day ${index}`), ...buttons('Like', 'Reply')),
    );
    expect(focusOn([TITLE, ...posts]).isApp).toBe(false);
  });
});
