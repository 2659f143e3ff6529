import fc from 'fast-check';
import { FIXED, h, menu, prose, type Tree } from './tree';

const names = fc.constantFrom(
  '',
  'x7q',
  'ad',
  'advert',
  'sidebar',
  'cookie-banner',
  'share',
  'content',
  'comments',
  'related',
  'footer',
);
const tags = fc.constantFrom(
  'div',
  'div',
  'section',
  'aside',
  'nav',
  'footer',
  'article',
  'span',
  'form',
);

const part: fc.Arbitrary<Tree> = fc.oneof(
  { weight: 4, arbitrary: fc.integer({ min: 1, max: 6 }).map(prose) },
  fc.constantFrom(
    h('h1', {}, 'The tide'),
    menu({}, 'Home', 'News', 'Sport', 'Weather'),
    h('small', {}, 'Advertisement'),
    h('iframe', { address: 'https://cdn.other.example/1', box: { width: 300, height: 250 } }),
    h('img', { box: { width: 600, height: 400 } }),
    h('input', { purpose: ' type=text' }),
    h('input', { purpose: ' type=password' }),
    h('a', { address: 'https://x.com/intent/tweet?url=1' }),
    h('div', FIXED, 'We use cookies to count visits.', h('button', {}, 'Accept')),
  ),
);

const { tree } = fc.letrec<{ tree: Tree }>((self) => ({
  tree: fc.oneof(
    { maxDepth: 4 },
    part,
    fc
      .tuple(tags, names, fc.array(self('tree'), { maxLength: 5 }))
      .map(([tag, own, children]) => h(tag, { names: own }, ...children)),
  ),
}));

/** A body's children: content and noise, nested at random under telling and misleading names. */
export const generatedBody = fc.array(tree, { minLength: 3, maxLength: 8 });
