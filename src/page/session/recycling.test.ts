// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { digestOf } from '../read/digest';
import { TreeReader } from '../read/read-tree';
import { classifyChange, type Change, type HiddenBlock } from './recycling';

function digest(html: string) {
  document.body.innerHTML = html;
  return digestOf(new TreeReader(document.body.children[0]).readUpTo(Infinity).tokens);
}

const POST = 'The river rose slowly through the night, and the meadows became a lake.';
const FRAME = '<iframe src="https://one.example/1"></iframe>';
const LABELLED = `<div>Advertisement${FRAME}</div>`;
const SIDEBAR = '<aside><h2>Most read this week</h2><a>Bridge closes</a></aside>';

test.each<[string, Partial<HiddenBlock>, string, string, Change]>([
  ['a countdown', {}, '<div>Skip in 5</div>', '<div>Skip in 4</div>', 'harmless'],
  [
    'a script',
    {},
    LABELLED,
    `<div>Advertisement${FRAME}<script>${POST}</script></div>`,
    'harmless',
  ],
  ['being emptied', {}, LABELLED, '<div></div>', 'doubtful'],
  ["another network's frame", {}, LABELLED, LABELLED.replace('one.', 'two.'), 'doubtful'],
  [
    'a picture under the same label',
    {},
    LABELLED,
    '<div>Advertisement<img src="a"></div>',
    'doubtful',
  ],
  [
    'text under the same name',
    { noiseNames: ['ad'] },
    '<div class="ad"></div>',
    `<div class="ad on">${POST}</div>`,
    'doubtful',
  ],
  [
    'text and another name',
    { noiseNames: ['ad'] },
    '<div class="ad"></div>',
    `<div class="row">${POST}</div>`,
    'reused',
  ],
  [
    'a state class beside the name',
    { noiseNames: ['ad'] },
    '<div class="ad loading"></div>',
    `<div class="ad loaded">${POST}</div>`,
    'doubtful',
  ],
  [
    'a lost ad attribute',
    { noiseNames: ['data-ad'] },
    '<div class="row" data-ad></div>',
    `<div class="row">${POST}</div>`,
    'reused',
  ],
  [
    'a lost name and nothing in it',
    { noiseNames: ['ad'] },
    `<div class="row ad">${FRAME}</div>`,
    '<div class="row"></div>',
    'reused',
  ],
  [
    'text in a remembered place',
    { isKnown: true },
    '<div class="k3"></div>',
    `<div class="k3">${POST}</div>`,
    'doubtful',
  ],
  ['only figures', {}, LABELLED, '<div>1037 12:37 45.20 €</div>', 'reused'],
  ['a few other words', {}, LABELLED, '<div>Post 12</div>', 'reused'],
  ['much text beside the label', {}, LABELLED, `<div>Advertisement ${POST}</div>`, 'reused'],
  ['Chinese text', {}, '<div>广告</div>', '<div>河水上涨</div>', 'reused'],
  ['a photo for a frame', {}, `<div>${FRAME}</div>`, '<div><img src="a"></div>', 'reused'],
  ['one new teaser', { level: 'focus' }, SIDEBAR, SIDEBAR.replace('Bridge', 'School'), 'harmless'],
  ['a ticker', { level: 'focus' }, SIDEBAR, `<aside>${POST}</aside>`, 'harmless'],
  [
    'all new text in a sidebar',
    { level: 'focus' },
    SIDEBAR,
    `<aside>${POST.repeat(3)}</aside>`,
    'doubtful',
  ],
  [
    'all new text in a row',
    { level: 'focus', isRow: true },
    SIDEBAR,
    `<aside>${POST}</aside>`,
    'reused',
  ],
])('%s', (_name, block, before, now, change) => {
  const hidden: HiddenBlock = {
    level: 'calm',
    noiseNames: [],
    isKnown: false,
    isRow: false,
    ...block,
  };
  expect(classifyChange(hidden, digest(before), digest(now))).toBe(change);
});
