import { expect, test } from 'vitest';
import { CALM_MODEL } from '../testing/calm-model';
import { h, menu, pageOf, prose, type Tree } from '../testing/tree';
import { overlayAt } from './overlays';
import { read } from './features/reading';
import type { NoiseRole } from './roles';
import { isLoneLabel, vetoesBlock, vetoesOverlay } from './vetoes';

const MODAL = { x: 400, y: 250, width: 480, height: 300 };
const buttons = (...labels: string[]) => labels.map((label) => h('button', {}, label));
const frame = () => h('iframe', { address: 'https://ads.example/7' });

function readWith(content: (Tree | string)[], title = 'The tide') {
  const context = pageOf([h('h1', {}, title), prose(9), h('div', { key: 'it' }, ...content)]);
  return { reading: read(context, CALM_MODEL), node: context.nodeOf('it'), context };
}

test.each<[NoiseRole, (Tree | string)[], boolean]>([
  ['join', ['Join us today.', ...buttons('Join', '×')], false],
  ['join', ['Join us today.', ...buttons('Join')], true],
  ['newsletter', ['Subscribe to keep reading.', ...buttons('Subscribe', '×')], true],
  [
    'newsletter',
    ['Subscribe to keep reading.', ...buttons('Subscribe', 'Continue reading')],
    false,
  ],
  ['promo', ['10% off the table.', ...buttons('Accept', 'Decline')], true],
  ['promo', ['10% off the table.', ...buttons('Shop', 'No thanks')], false],
  ['promo', [menu({}, 'Sale', 'Offers', 'Gifts', 'Outlet', 'Deals')], true],
  ['consent', ['We use cookies. You must be over 18.', ...buttons('Enter')], true],
  ['consent', ['We use cookies.', ...buttons('Accept', 'Decline')], false],
  ['ad', [frame(), ...buttons('Skip ad')], false],
  ['ad', [frame(), ...buttons('Next round')], true],
])('a modal that is taken for %s is vetoed as expected (%#)', (role, content, isVetoed) => {
  const { reading, node } = readWith(content);
  expect(vetoesOverlay(reading, overlayAt(reading, node, MODAL), role)).toBe(isVetoed);
});

test.each<[NoiseRole, string, (Tree | string)[], boolean]>([
  ['newsletter', 'The tide', [h('input', { purpose: ' type=email' })], false],
  ['newsletter', 'Newsletter', [h('input', { purpose: ' type=email' })], true],
  ['ad', 'The tide', [frame()], false],
  ['ad', 'The tide', [frame(), prose(2)], true],
  ['ad', 'The tide', [frame(), h('a', { address: '/' }, 'The Sound')], true],
  ['share', 'The tide', buttons('Share', 'Tweet'), false],
  ['share', 'The tide', [prose(1), ...buttons('Share', 'Tweet')], true],
])(
  'a block that is taken for %s under "%s" is vetoed as expected (%#)',
  (role, title, content, isVetoed) => {
    const { reading, node } = readWith(content, title);
    expect(vetoesBlock(reading, node, role)).toBe(isVetoed);
  },
);

test('a label goes only with its ad', () => {
  const { reading, node } = readWith([h('div', {}, 'Advertisement'), frame()]);
  const [label, ad] = [1, 2].map((step) => ({
    node: node + step,
    category: 'ad' as const,
    reasons: [],
  }));
  expect([[label], [label, ad]].map((hidden) => isLoneLabel(reading, label, hidden))).toEqual([
    true,
    false,
  ]);
});
