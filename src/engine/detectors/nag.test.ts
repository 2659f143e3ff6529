import { expect, test } from 'vitest';
import { reasonToHide, saying, type Place } from '../testing/floating';
import { FIXED, h, hiddenAround, type Tree } from '../testing/tree';

const key = 'it';

test.each<[string, Tree, string]>([
  [
    'a newsletter nag',
    h('div', { key, ...FIXED }, 'Get our newsletter', h('input', { purpose: ' type=email' })),
    'nag',
  ],
  [
    'a prompt to install an app',
    h('div', { key, ...FIXED }, 'Read on in the app', h('button', {}, 'Get the app')),
    'nag',
  ],
])('hides %s', (_name, block, category) => {
  expect(hiddenAround(block)).toEqual([[key, category]]);
});

test.each<[string, Tree]>([
  [
    'a paywall notice',
    h(
      'div',
      FIXED,
      'Subscribe to continue reading. Includes our newsletter.',
      h('button', {}, 'Subscribe'),
    ),
  ],
  ['a prompt to approve a login', h('div', FIXED, 'Open the app to approve this sign-in')],
])('keeps %s', (_name, block) => {
  expect(hiddenAround(block)).toEqual([]);
});

test.each<[Place, string]>([
  ['corner', 'Never miss a story.|Allow|Block'],
  ['corner', 'Would you like notifications about new episodes?|Sure|No thanks'],
  ['corner', 'Wir möchten Sie über Eilmeldungen informieren.|Erlauben|Nein danke'],
])('hides a %s that says "%s"', (place, wording) => {
  expect(reasonToHide(place, saying(wording))).toBe('notificationWords');
});

test.each<[Place, string]>([
  ['corner', 'You have 3 new notifications.|View|Later'],
  ['corner', 'Use your location to show the nearest shop?|Allow|No thanks'],
  ['corner', 'Updates are ready. Install them automatically?|Enable|Later'],
])('keeps a %s that says "%s"', (place, wording) => {
  expect(reasonToHide(place, saying(wording))).toBeUndefined();
});

test.each([
  [['Subscribe', 'Continue reading'], 'newsletterWords'],
  [['Subscribe'], undefined],
  [['Continue reading', 'Subscribe'], undefined],
])(
  'a sign-up that is worded as a wall goes only if it lets the reader on: %j',
  (labels, reason) => {
    const [text, ...buttons] = saying(
      ['Subscribe to keep reading our newsletter.', ...labels].join('|'),
    );
    expect(reasonToHide('modal', [text, h('input', { purpose: ' type=email' }), ...buttons])).toBe(
      reason,
    );
  },
);
