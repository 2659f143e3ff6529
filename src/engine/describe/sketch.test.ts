import { expect, test } from 'vitest';
import { h, pageOf, type Tree } from '../testing/tree';
import { EMPTY_SKETCH } from './description';
import { sketchOf } from './sketch';

function sketch(...contents: (Tree | string)[]) {
  const context = pageOf([h('div', { key: 'slot' }, ...contents)]);
  return sketchOf(context.page, context.nodeOf('slot'));
}

test("a network's next ad has the same sketch, and content has another", () => {
  const frame = (address: string) => h('iframe', { address });
  const first = sketch(frame('https://a1.network.example/c/1'));
  expect(sketch(h('div', {}, frame('https://b2.network.example/c/2')))).toBe(first);
  const others = [
    sketch(frame('https://video.example/1')),
    sketch(h('img', { address: '/a.jpg' })),
    sketch('A correction'),
  ];
  expect(new Set([first, ...others, EMPTY_SKETCH]).size).toBe(5);
  expect(sketch(h('div'))).toBe(EMPTY_SKETCH);
});
