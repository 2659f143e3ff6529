import type { Scene } from '../calm/scene';
import { sumOverLeaves } from '../segment/leaves';
import type { Structure } from '../segment/structure';
import { isPageRoot, type Page } from '../signals/page';
import { downwards, upwards, type Work } from '../slices';
import { contains } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import type { Verdict } from '../verdict';
import { locateContent, type Content } from './content';
import { findEssentials } from './essentials';
import { explain } from './explain';

const KEEP_SCORE = 0.5;
/** What one more hole in the content costs, in words: scattered scraps are not worth hiding. */
const HOLE_COST = 1;
const MIN_CONTENT_WORDS = 20;
const TABLE_PARTS = new Set(['td', 'th', 'tr', 'thead', 'tbody', 'tfoot', 'caption']);

/** 1 for each essential, for what is inside it and for what holds it. */
function markKept(page: Page, essentials: number[]): Uint8Array {
  const kept = new Uint8Array(page.size);
  for (const essential of essentials) {
    for (let node = page.parent[essential]; node >= 0 && !kept[node]; node = page.parent[node])
      kept[node] = 1;
    kept.fill(1, essential, page.end[essential]);
  }
  return kept;
}

/** Hiding one cell of a data table would shift the rest; the cells of a layout table are large. */
function isDataCell(page: Page, node: number): boolean {
  return TABLE_PARTS.has(page.tag[node]) && page.words[node] < 30 && page.links[node] < 4;
}

/** Logos, icon rows and search boxes have no words to judge; away from the content, they go. */
function isFurniture(page: Page, node: number, content: Content): boolean {
  const shows = page.traitsBelow[node] & (Trait.Link | Trait.Button | Trait.Field | Trait.Icon);
  return page.words[node] === 0 && shows !== 0 && !contains(page, content.surroundings, node);
}

/**
 * Chooses the elements whose hiding removes most noise and least content, over the whole tree at
 * once. Returns `null` when too little looks like content to be sure of the rest.
 */
export function* planFocus(
  scene: Scene,
  structure: Structure,
  scores: Float32Array,
  dialogs: number[],
): Work<Verdict[] | null> {
  const { page, guards, layout } = scene;
  const { leaves, repetition } = structure;
  const content = yield* locateContent(page, leaves, (leaf) => scores[leaf] >= KEEP_SCORE);
  if (content.total < MIN_CONTENT_WORDS) return null;
  const kept = markKept(page, [...dialogs, ...(yield* findEssentials(page, content, layout))]);
  const gain = yield* sumOverLeaves(
    page,
    leaves,
    (leaf) => leaves.words[leaf] * (KEEP_SCORE - scores[leaf]),
  );

  const gainBelow = new Float64Array(page.size);
  const hide = new Uint8Array(page.size);
  yield* upwards(page.size, (node) => {
    let best = gainBelow[node];
    if (!kept[node] && !isPageRoot(page, node) && guards.allowsHiding(node)) {
      const own = isFurniture(page, node, content)
        ? 0
        : gain[node] - (contains(page, content.root, node) ? HOLE_COST : 0);
      const isJudged = gain[node] !== 0 || isFurniture(page, node, content);
      if (isJudged && own >= best - 1e-6 && !isDataCell(page, node)) [hide[node], best] = [1, own];
    }
    gainBelow[page.parent[node]] += best;
  });

  const verdicts: Verdict[] = [];
  yield* downwards(page.size, (node) => {
    if (!hide[node]) return node + 1;
    verdicts.push(explain(page, repetition, content, node));
    return page.end[node];
  });
  return verdicts;
}
