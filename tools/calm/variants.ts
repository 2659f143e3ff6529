// Copies of a recorded page, as Winnow also meets it: with names that mean nothing, with room kept for its ads, and in parts.
import { CLOSE, OPEN, type Tokens } from '../../src/engine/snapshot/tokens';
import { analyseTree } from '../../src/engine/judge';
import type { Context } from '../../src/engine/context';
import { climb, type Page } from '../../src/engine/signals/page';
import type { Layout, Size } from '../../src/engine/snapshot/layout';
import { contains } from '../../src/engine/snapshot/snapshot';
import { Trait } from '../../src/engine/snapshot/traits';
import type { Labels } from './labels';
import type { Random } from './random';

/** As the page chooses what to read around a change. */
const [CONTEXT_ELEMENTS, CONTEXT_LEVELS] = [80, 4];

export function scrambled(tokens: Tokens, random: Random): Tokens {
  const words = new Map<string, string>();
  const rename = (word: string): string =>
    words.get(word) ??
    words.set(word, random.pick('jqxyz'.split('')) + random.word().slice(1, 5)).get(word)!;
  const copy = [...tokens];
  for (let at = 0; at < tokens.length; at++) {
    if (tokens[at] !== OPEN) continue;
    for (let name = at + 2; typeof tokens[name] === 'string'; name += 2)
      if (tokens[name] === 'class' || tokens[name] === 'id')
        copy[name + 1] = String(tokens[name + 1]).replace(/[A-Z]?[a-z]+|[A-Z]+/g, rename);
  }
  return copy;
}

/** With no stylesheet an empty box has no height. This gives sizes to the empty ads, and to some other empty boxes. */
export function withRoomKept({ page, layout }: Context, labels: Labels, random: Random): Layout {
  const sizes = new Map<number, Size>();
  for (let node = 0; node < page.size; node++) {
    if (page.words[node] + page.media[node] + page.links[node] + page.fields[node] > 0) continue;
    if (layout.box(node)?.height !== 0 || !(page.traits[node] & Trait.Container)) continue;
    const isAd = labels.some(
      ([root, label]) =>
        label === 'ad' && (contains(page, root, node) || contains(page, node, root)),
    );
    const isStandard = random.chance(isAd ? 0.5 : 0.02);
    const height = isStandard
      ? random.pick([90, 250, 250, 280, 600])
      : Math.round(20 * 25 ** random.next());
    const width = random.pick(
      isStandard ? [300, 728, 970, 1280, 680] : [random.between(40, 1280), 1280, 680],
    );
    if (isAd || random.chance(0.5))
      for (let part = node; part < page.end[node]; part++) sizes.set(part, { width, height });
    node = page.end[node] - 1;
  }
  return {
    ...layout,
    box(node) {
      const box = layout.box(node);
      return box && { ...box, ...sizes.get(node) };
    },
  };
}

export function patchRootOf(page: Page, node: number): number {
  return climb(
    page,
    node,
    (outer) =>
      page.end[outer] - outer <= CONTEXT_ELEMENTS &&
      page.depth[node] - page.depth[outer] <= CONTEXT_LEVELS,
  );
}

function tokensOf(tokens: Tokens, page: Page, root: number): Tokens {
  let start = -1;
  for (let node = 0; node <= root; node++) start = tokens.indexOf(OPEN, start + 1);
  let end = start;
  for (let closes = page.end[root] - root; closes > 0; end++) {
    const token = tokens[end];
    if (typeof token === 'number' && token >= CLOSE) closes--;
  }
  return tokens.slice(start, end);
}

/** One subtree, as it is judged when the page adds it later. */
export function partOf(
  tokens: Tokens,
  context: Context,
  labels: Labels,
  root: number,
): { context: Context; labels: Labels } {
  const { page, layout } = context;
  const ancestors = [];
  for (let node = page.parent[root]; node >= 0; node = page.parent[node])
    ancestors.push({ tag: page.tag[node], names: page.names[node] });
  const shifted: Layout = {
    ...layout,
    box: (node) => layout.box(node + root),
    isFixed: (node) => layout.isFixed(node + root),
    position: (node) => layout.position(node + root),
    paint: (node) => layout.paint(node + root),
    decoration: (node) => layout.decoration(node + root),
  };
  const part = analyseTree({ tokens: tokensOf(tokens, page, root), ancestors }, page.meta);
  return {
    context: { ...context, page: part, layout: shifted },
    labels: labels.flatMap(([node, label]): Labels =>
      node >= root && node < page.end[root] ? [[node - root, label]] : [],
    ),
  };
}
