import { expect, test } from 'vitest';
import { Trait } from '../snapshot/traits';
import { h, judgeCalm, menu, pageOf, prose, type Props, type Tree } from '../testing/tree';
import { findContentFrames } from './content-frames';

const COLUMN = { x: 260, y: 80, width: 760, height: 640 };
const WINDOW = { x: 0, y: 0, width: 1280, height: 800 };
const FILLED = { address: '' };
const FLOATING = { box: WINDOW, paint: { position: 'fixed' } };

function frame(props: Props = {}) {
  return h('iframe', { address: 'https://pages.example/story', box: COLUMN, ...props });
}

function buttons(count: number) {
  return Array.from({ length: count }, () => h('button', {}, 'Go'));
}

function framesIn(content: Tree[]) {
  const context = pageOf(content);
  return findContentFrames(context, judgeCalm(context));
}

test.each(
  Object.entries({
    'alone on its page': [frame()],
    'filled by its page': [menu({}, 'World', 'Travel'), frame(FILLED)],
    'under a header full of buttons': [h('header', {}, ...buttons(8)), frame()],
    'between a long sidebar and footer': [
      h('aside', {}, prose(20)),
      frame(),
      h('footer', {}, prose(9)),
    ],
    'over a comment box': [frame(), h('textarea', { box: { height: 90 } }), ...buttons(1)],
    'fixed over the whole window': [frame(FLOATING)],
    'fixed under a title': [
      h('h1', { box: { y: 0 } }, 'The tide'),
      frame({ ...FLOATING, box: { ...WINDOW, y: 60 } }),
    ],
    'with an article about a player': [frame({ address: 'https://a.example/player-of-the-year' })],
    'as large as the window, that may go full screen': [
      frame({ box: WINDOW, traits: Trait.Embed }),
    ],
  }),
)('a frame %s may hold the content', (_name, content) => {
  expect(framesIn(content)).toHaveLength(1);
});

test.each(
  Object.entries({
    'a small frame': [frame({ box: { width: 400, height: 300 } })],
    'an ad': [frame({ address: 'https://ads.example/serve' })],
    'a player': [frame({ traits: Trait.Embed })],
    'a payment': [frame({ address: 'https://bank.example/payment/7' })],
    'a login': [frame({ address: 'https://id.example/sign-in' })],
    'a map': [frame({ address: 'https://www.atlas.example/maps/view?q=pier' })],
    'a widget': [frame({ address: 'https://widgets.example/weather' })],
    'comments under a short post': [prose(4), h('div', { names: 'comments' }, frame())],
    'a preview': [frame({ label: 'Live preview' })],
    'a frame in a dialog': [h('dialog', {}, frame())],
    'an embed in a short article': [prose(2), frame(), prose(2)],
    'an embed after a long article': [prose(20), frame()],
    'an overlay on a short page': [prose(4), frame(FLOATING)],
    'an overlay on a picture': [h('img', { box: COLUMN }), frame(FLOATING)],
    'an overlay that has more words than its page': [
      h('img', { box: COLUMN }),
      h('iframe', { address: 'https://pages.example/', ...FLOATING }, prose(9)),
    ],
    'a message under its buttons': [...buttons(2), frame(FILLED)],
    'a pane beside a list box': [h('div', { role: 'listbox' }, 'Inbox'), frame()],
    'a pane beside an editor': [h('textarea', { box: { width: 500, height: 600 } }), frame()],
  }),
)('%s does not', (_name, content) => {
  expect(framesIn(content)).toEqual([]);
});

test("the words around a frame leave out the site's own menus and footer", () => {
  const content = [h('nav', {}, prose(3)), prose(1), frame(), h('footer', {}, prose(3))];
  expect(framesIn(content)).toMatchObject([{ wordsAround: 14 }]);
});
