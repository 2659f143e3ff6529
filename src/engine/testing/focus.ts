import { renderedParts } from '../focus/rendered';
import { planFocus } from '../focus/plan';
import { predict } from '../model/predict';
import { read } from '../model/reading';
import { shippedModel } from '../model/shipped';
import { segment } from '../segment/structure';
import type { Size } from '../snapshot/layout';
import { contains, type PageMeta } from '../snapshot/snapshot';
import { h, menu, pageOf, type Tree } from './tree';

export const link = (text: string, address = `/${text.length}${text[0]}`) =>
  h('a', { address }, text);

export const paragraphs = (count: number) =>
  Array.from({ length: count }, (_, index) =>
    h(
      'p',
      {},
      `In its ${index + 2}th year the tide came in over the flats, and the birds moved up the shore. The wardens counted them from the old sea wall, as they have done since the war.`,
    ),
  );

/** Plans Focus for `content` in a site's frame, with the scores of the shipped model. */
export function focusOn(content: Tree[], meta: Partial<PageMeta> = {}, viewport?: Size) {
  const context = pageOf([
    h('nav', { key: 'menu' }, menu({}, 'Home', 'News', 'Birds', 'Walks', 'Shop')),
    ...content,
    h('footer', {}, menu({}, 'Terms', 'Privacy', 'Jobs'), h('p', {}, '© The Estuary Trust')),
  ]);
  const { page, layout, guards, nodeOf } = context;
  page.meta = { ...page.meta, ...meta };
  const reading = read(page, segment(page));
  const limits = {
    guards,
    dialogs: [],
    rendered: renderedParts(context),
    viewport: viewport ?? layout.viewport,
  };
  const plan = planFocus(reading, predict(reading, shippedModel()), limits);
  const hidden = plan.verdicts?.map(({ node }) => node) ?? [];
  const fateOf = (key: string) => {
    const node = nodeOf(key);
    if (node < 0) throw new Error(`No element has the key "${key}".`);
    if (hidden.some((other) => contains(page, other, node))) return 'gone';
    return hidden.some((other) => contains(page, node, other)) ? 'cut' : 'whole';
  };
  return { ...plan, fateOf };
}

export const TITLE = h('h1', {}, 'The tide');

export const field = (label: string) =>
  h('p', {}, h('label', {}, label, h('input', { purpose: ' type=text' })));

export const TEASERS = [
  'Ten walks for a wet weekend',
  'Who owns the sea wall now',
  'A year of terns in pictures',
];

export const items = (...texts: (string | Tree)[]) => texts.map((text) => h('li', {}, text));
