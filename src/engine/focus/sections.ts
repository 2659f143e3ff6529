import type { Page } from '../signals/page';
import { MEDIA } from '../signals/page';
import { Trait } from '../snapshot/traits';

/** A heading, and the nodes after it up to the next of its rank or the end of its container. */
export interface Section {
  heading: number;
  /** The heading, or the bar that holds it with a button to fold the section. */
  head: number;
  end: number;
}

export interface SplitSections {
  /** Hidden, though most of what they head shows. */
  lostHeadings: number[];
  /** Their headings show, with nothing under them. */
  lostSections: Section[];
}

const TOGGLE_WORDS = 2;

export function findSections(page: Page): Section[] {
  const sections: Section[] = [];
  let open: Section[] = [];
  for (let node = 0; node < page.size; node++) {
    if (!(page.traits[node] & Trait.Heading) || page.words[node] === 0) continue;
    for (const section of open)
      if (page.tag[node] <= page.tag[section.heading]) section.end = Math.min(section.end, node);
    const bar = page.parent[node];
    const isBar =
      page.traitsBelow[bar] & Trait.Button && page.words[bar] <= page.words[node] + TOGGLE_WORDS;
    const head = isBar ? bar : node;
    let box = head;
    while (box > 0 && page.runTo[box] === page.runTo[head]) box = page.parent[box];
    const section = { heading: node, head, end: page.end[box] };
    open = [...open.filter(({ end }) => end > node), section];
    sections.push(section);
  }
  return sections;
}

/** Where hiding `hidden` would part a heading from its section. */
export function findSplitSections(page: Page, hidden: number[]): SplitSections {
  const gone = new Uint8Array(page.size);
  for (const node of hidden) gone.fill(1, node, page.end[node]);
  const own = Float32Array.from(page.traits, (traits) =>
    Number((traits & (MEDIA | Trait.Field | Trait.Concealed)) !== 0),
  );
  page.runParent.forEach((node, run) => (own[node] += page.text.words[run]));
  const [all, shown] = [new Float64Array(page.size + 1), new Float64Array(page.size + 1)];
  for (let node = 0; node < page.size; node++) {
    all[node + 1] = all[node] + own[node];
    shown[node + 1] = shown[node] + (gone[node] ? 0 : own[node]);
  }
  const split: SplitSections = { lostHeadings: [], lostSections: [] };
  // Backwards, since a heading that comes back brings the one right above it.
  for (const section of findSections(page).reverse()) {
    const { heading, head, end } = section;
    const [from, next] = [page.end[head], page.runParent[page.runTo[head]]];
    const [size, left] = [all[end] - all[from], shown[end] - shown[from]];
    if (gone[heading] && !gone[next] && left > size / 2) {
      split.lostHeadings.push(head);
      gone.fill(0, heading, page.end[heading]);
    }
    // A heading that is a link is a teaser, and complete in itself.
    else if (
      !gone[heading] &&
      left === 0 &&
      size > 0 &&
      gone[next] &&
      page.linkWords[heading] === 0
    )
      split.lostSections.push(section);
  }
  return split;
}
