import { sumOverLeaves, type Leaves } from '../segment/leaves';
import { Hint } from '../signals/names';
import { climb, type Page } from '../signals/page';
import { inSlices, type Work } from '../slices';
import { contains, textOf } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';

/** Where the main content lies, given each leaf's score. */
export interface Content {
  /** Per node, the words of content in its subtree. */
  words: Float64Array;
  total: number;
  /** The lowest element that holds the title and nearly all of the content. */
  root: number;
  /** The root with what is attached to it, such as a lead picture or pagination. */
  surroundings: number;
  /** -1 if the page has none. */
  title: number;
  /** The text run after the content's last. */
  runTo: number;
}

const NEARLY_ALL = 0.9;
const ATTACHED_WORDS = 60;

/** The heading that best matches the document's title; failing that, the h1 nearest the content. */
function* findTitle(page: Page, words: Float64Array, firstContent: number): Work<number> {
  const documentTitle = page.meta.title.toLowerCase();
  let title = -1;
  let best = 0;
  yield* inSlices(page.size, (from, to) => {
    for (let node = from; node < to; node++) {
      if (!(page.traits[node] & Trait.Heading) || page.words[node] === 0 || page.words[node] > 40)
        continue;
      const isFirstLevel = (page.traits[node] & Trait.Title) !== 0;
      if (!isFirstLevel && node > firstContent) continue;
      const text = textOf(page, node, 200).toLowerCase();
      const match = documentTitle.includes(text) ? text.length / documentTitle.length : 0;
      if (!isFirstLevel && match < 0.4) continue;
      const isLogo =
        page.linkWords[node] > 0 &&
        page.landmarksAbove[node] & Hint.Header &&
        !(page.landmarksAbove[node] & Hint.Content);
      const score =
        Number(isFirstLevel) +
        2 * match +
        Number(words[node] > 0) +
        (node <= firstContent ? 0.5 + (0.2 * node) / (firstContent + 1) : 0) -
        (isLogo ? 2.5 : 0);
      if (score > best) [best, title] = [score, node];
    }
  });
  return title;
}

export function* locateContent(
  page: Page,
  leaves: Leaves,
  isContent: (leaf: number) => boolean,
): Work<Content> {
  const words = yield* sumOverLeaves(page, leaves, (leaf) =>
    isContent(leaf) ? leaves.words[leaf] : 0,
  );
  const total = words[0];
  let body = 0;
  for (let node = 1; node < page.size; node++)
    if (total > 0 && words[node] >= NEARLY_ALL * total) body = node;
  const firstProse = leaves.node.find(
    (node, leaf) => leaves.words[leaf] >= 12 && isContent(leaf) && contains(page, body, node),
  );
  const title = yield* findTitle(page, words, firstProse ?? body);
  let root = body;
  while (title >= 0 && !contains(page, root, title)) root = page.parent[root];
  const surroundings = climb(
    page,
    root,
    (ancestor) =>
      page.words[ancestor] - page.words[root] <= ATTACHED_WORDS &&
      !(page.landmarksBelow[ancestor] & ~page.landmarksBelow[root] & (Hint.Header | Hint.Footer)),
  );
  const runTo = leaves.ofRun.findLastIndex((leaf) => isContent(leaf)) + 1;
  return { words, total, root, surroundings, title, runTo };
}
