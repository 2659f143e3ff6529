// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { TreeReader } from '../read/read-tree';
import { isOutdated } from './outdated';

const TEASERS = '<a>Bridge closes for a week of repairs</a><a>Ten walks for a wet weekend</a>';

test.each<[string, (block: Element) => unknown, calm: boolean, focus: boolean]>([
  ['nothing', () => undefined, false, false],
  ['a number', (block) => (block.querySelector('b')!.textContent = '4'), false, false],
  ['one word', (block) => (block.querySelector('b')!.textContent = 'rain'), true, false],
  ['its class', (block) => (block.className = 'row'), true, false],
  ['its text', (block) => (block.textContent = 'The ferry still runs twice a day.'), true, true],
  ['its place in the document', (block) => block.remove(), true, true],
])('a change of %s', (_name, change, calm, focus) => {
  document.body.innerHTML = `<p>Before</p><div class="side">${TEASERS}<b>5</b></div><p>After</p>`;
  const reader = new TreeReader(document.body).readUpTo(Infinity);
  change(reader.elements[2]);
  expect([isOutdated(reader, 2, 'calm'), isOutdated(reader, 2, 'focus')]).toEqual([calm, focus]);
});
