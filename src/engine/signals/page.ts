import type { Snapshot } from '../snapshot/snapshot';
import { Trait, traitsOfTag } from '../snapshot/traits';
import { upwards } from '../snapshot/traverse';
import { Hint, hintsOf, nameTokens } from './names';
import { countText, type TextCounts } from './text';

/** A snapshot with the counts that every later step reads. Counts are per subtree. */
export interface Page extends Snapshot {
  size: number;
  text: TextCounts;
  words: Float32Array;
  linkWords: Float32Array;
  links: Int32Array;
  /** Pictures, frames and players. */
  media: Int32Array;
  fields: Int32Array;
  depth: Int32Array;
  /** Elements with equal names share one array. */
  tokens: number[][];
  /** From names, tag and role. */
  hints: Int32Array;
  /** Unions over a node and its descendants, or a node and its ancestors. */
  hintsBelow: Int32Array;
  traitsBelow: Int32Array;
  traitsAbove: Int32Array;
  /** Only the hints that a tag or role states outright. */
  landmarks: Int32Array;
  landmarksBelow: Int32Array;
  landmarksAbove: Int32Array;
}

const LANDMARKS = new Map<string, number>([
  ['header', Hint.Header],
  ['banner', Hint.Header],
  ['nav', Hint.Navigation],
  ['navigation', Hint.Navigation],
  ['menubar', Hint.Navigation],
  ['aside', Hint.Sidebar],
  ['complementary', Hint.Sidebar],
  ['footer', Hint.Footer],
  ['contentinfo', Hint.Footer],
  ['main', Hint.Content],
  ['article', Hint.Content],
  ['figcaption', Hint.Caption],
  ['progressbar', Hint.Loader],
  ['doc-endnotes', Hint.Footnote],
  ['doc-footnote', Hint.Footnote],
]);

export const MEDIA = Trait.Picture | Trait.Frame | Trait.Player;

function readNodes(page: Page): void {
  const { parent, traits, names, role, tag, hints, landmarks, traitsAbove, landmarksAbove, depth } =
    page;
  const known = new Map<string, { tokens: number[]; hints: number }>();
  for (let node = 0; node < page.size; node++) {
    let name = known.get(names[node]);
    if (!name) {
      const tokens = nameTokens(names[node]);
      name = { tokens, hints: hintsOf(tokens) };
      known.set(names[node], name);
    }
    page.tokens.push(name.tokens);
    const own = traits[node];
    const landmark = LANDMARKS.get(role[node] || tag[node]) ?? 0;
    // The classes of html and body describe the page's state, not a block.
    const isPage = node < 8 && (tag[node] === 'html' || tag[node] === 'body');
    page.hintsBelow[node] = hints[node] = isPage ? 0 : name.hints | landmark;
    page.landmarksBelow[node] = landmarks[node] = landmark;
    landmarksAbove[node] |= landmark;
    page.traitsBelow[node] = own;
    traitsAbove[node] |= own;
    if (own & Trait.Link) page.links[node] = 1;
    if (own & MEDIA) page.media[node] = 1;
    if (own & Trait.Field) page.fields[node] = 1;
    if (node === 0) continue;
    traitsAbove[node] |= traitsAbove[parent[node]];
    landmarksAbove[node] |= landmarksAbove[parent[node]];
    depth[node] = depth[parent[node]] + 1;
  }
}

function sumSubtrees(page: Page): void {
  const {
    parent,
    runParent,
    words,
    linkWords,
    links,
    media,
    fields,
    hintsBelow,
    traitsBelow,
    landmarksBelow,
  } = page;
  for (let run = 0; run < runParent.length; run++) {
    const node = runParent[run];
    words[node] += page.text.words[run];
    if (page.traitsAbove[node] & Trait.Link) linkWords[node] += page.text.words[run];
  }
  upwards(page.size, (node) => {
    const up = parent[node];
    words[up] += words[node];
    linkWords[up] += linkWords[node];
    links[up] += links[node];
    media[up] += media[node];
    fields[up] += fields[node];
    hintsBelow[up] |= hintsBelow[node];
    traitsBelow[up] |= traitsBelow[node];
    landmarksBelow[up] |= landmarksBelow[node];
  });
}

/** `ancestors` are the tags around a snapshot that is only part of a page. */
export function analyse(snapshot: Snapshot, ancestors: string[] = []): Page {
  const size = snapshot.tag.length;
  const ints = (): Int32Array => new Int32Array(size);
  const page: Page = {
    ...snapshot,
    size,
    text: countText(snapshot.runs),
    words: new Float32Array(size),
    linkWords: new Float32Array(size),
    links: ints(),
    media: ints(),
    fields: ints(),
    depth: ints(),
    tokens: [],
    hints: ints(),
    hintsBelow: ints(),
    traitsBelow: ints(),
    traitsAbove: ints(),
    landmarks: ints(),
    landmarksBelow: ints(),
    landmarksAbove: ints(),
  };
  page.depth[0] = ancestors.length;
  for (const tag of ancestors) {
    page.traitsAbove[0] |= traitsOfTag(tag);
    page.landmarksAbove[0] |= LANDMARKS.get(tag) ?? 0;
  }
  readNodes(page);
  sumSubtrees(page);
  return page;
}

export function isPageRoot(page: Page, node: number): boolean {
  return page.tag[node] === 'body' || page.tag[node] === 'html';
}

/** The highest ancestor, or the node itself, up to which every ancestor passes `test`. */
export function climb(
  page: Page,
  node: number,
  test: (ancestor: number, child: number) => boolean,
): number {
  let top = node;
  while (top > 0 && !isPageRoot(page, page.parent[top]) && test(page.parent[top], top))
    top = page.parent[top];
  return top;
}
