// @vitest-environment jsdom
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { decode } from '../../engine/snapshot/decode';
import { textOf } from '../../engine/snapshot/snapshot';
import { Trait } from '../../engine/snapshot/traits';
import { bareMeta } from './page-meta';
import { TreeReader, type Skipped } from './read-tree';

function read(skipped?: Skipped) {
  const reader = new TreeReader(document.body, skipped).readUpTo(Infinity);
  return { reader, snapshot: decode(reader.tokens, bareMeta()) };
}

test('scripts, icons and concealed blocks are not read into', () => {
  document.body.innerHTML = `<p class="lead" id="one">Tide <b>tables</b></p><script>let a</script>
    <svg><text>icon</text></svg><div hidden><p>Later</p></div><dialog>Closed</dialog><div hidden="until-found">Found</div>`;
  const { snapshot } = read();
  expect(snapshot.tag).toEqual(['body', 'p', 'b', 'svg', 'div', 'dialog', 'div']);
  expect(snapshot.runs).toEqual(['Tide ', 'tables', 'Found']);
  expect(snapshot.names[1]).toBe('lead one');
  expect(snapshot.traits.map((traits) => Number((traits & Trait.Concealed) !== 0))).toEqual([
    0, 0, 0, 0, 1, 1, 0,
  ]);
});

test('a shadow root is read as it is rendered, through its slots', () => {
  document.body.innerHTML = '<x-card><i slot="last">light</i><u>unslotted</u></x-card>';
  const root = document.querySelector('x-card')!.attachShadow({ mode: 'open' });
  root.innerHTML =
    '<h2>shadow</h2><slot name="last">unused</slot><slot name="none">fallback</slot>';
  const { reader, snapshot } = read();
  expect(textOf(snapshot, 0, 99)).toBe('shadow light fallback');
  expect(reader.shadowRoots).toEqual([root]);
});

test("what a field holds stays on the page, and a button's label does not", () => {
  document.body.innerHTML = `<input type="password" value="secret"><input type="hidden" value="secret">
    <textarea>secret</textarea><div data-token="secret">Text</div><input type="submit" value="Send">`;
  const { reader, snapshot } = read();
  expect(reader.tokens).not.toContain('secret');
  expect(snapshot.label.at(-1)).toBe('Send');
});

test('a skipped block is an empty leaf that nothing may be hidden around', () => {
  document.body.innerHTML = '<nav><a href="/">Home</a></nav><p>Text</p>';
  const { snapshot } = read(new Set([document.querySelector('nav')!]));
  expect(snapshot.tag).toEqual(['body', 'nav', 'p']);
  expect(snapshot.traits[1] & Trait.Incomplete).not.toBe(0);
});

test('a parent whose children move between two tasks is marked as incomplete', async () => {
  document.body.innerHTML = `<div>${'<i></i>'.repeat(2500)}</div><p>After</p>`;
  let clock = 0;
  const now = vi.spyOn(performance, 'now').mockImplementation(() => (clock += 100));
  const reading = new TreeReader(document.body).readAll();
  document.querySelector('div')!.replaceChildren();
  const snapshot = decode((await reading).tokens, bareMeta());
  now.mockRestore();
  expect(snapshot.traits[1] & Trait.Incomplete).not.toBe(0);
  expect(snapshot.runs).toEqual(['After']);
});

test('on any tree with any text, each node of the snapshot is the element of that index', () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('1', '2', '3', ' '));
  const { tree } = fc.letrec<{ tree: Node }>((self) => ({
    tree: fc.oneof(
      { maxDepth: 4 },
      text.map((data) => new Text(data)),
      fc
        .tuple(
          fc.constantFrom('div', 'p', 'a', 'noscript', 'img', 'x-y'),
          text,
          fc.array(self('tree'), { maxLength: 4 }),
        )
        .map(([tag, className, children]) => {
          const element = Object.assign(document.createElement(tag), { className });
          element.append(...children);
          return element;
        }),
    ),
  }));
  fc.assert(
    fc.property(fc.array(tree), (children) => {
      document.body.replaceChildren(...children);
      const { reader, snapshot } = read();
      expect(snapshot.tag).toEqual(reader.elements.map(({ localName }) => localName));
      expect(snapshot.classes).toEqual(reader.elements.map(({ className }) => className));
      reader.elements.slice(1).forEach((element, index) => {
        expect(reader.elements[snapshot.parent[index + 1]]).toBe(element.parentElement);
      });
    }),
    { seed: 11, numRuns: 100 },
  );
});
