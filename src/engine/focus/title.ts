import { Hint } from '../signals/names';
import type { Page } from '../signals/page';
import { textOf } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';

const MAX_TITLE_WORDS = 40;
const SURE_SCORE = 1.3;
const MAX_RUNS = 1500;
const MAX_LESSER_HEADINGS = 40;

/** The heading or line that best matches the document's title, or else the likeliest h1; -1 if there is neither. */
export function findTitle(page: Page): number {
  const documentTitle = page.meta.title.toLowerCase().replace(/\s+/g, ' ');
  let title = -1;
  let best = 0;
  let lesserHeadings = 0;
  for (let node = 0; node < page.size; node++) {
    if (
      !(page.traits[node] & Trait.Heading) ||
      page.words[node] === 0 ||
      page.words[node] > MAX_TITLE_WORDS
    )
      continue;
    const isFirstLevel = (page.traits[node] & Trait.Title) !== 0;
    if (!isFirstLevel && ++lesserHeadings > MAX_LESSER_HEADINGS) continue;
    const text = textOf(page, node, 200).toLowerCase();
    const match = documentTitle.includes(text) ? text.length / documentTitle.length : 0;
    if (!isFirstLevel && match < 0.4) continue;
    const around = page.landmarksAbove[node];
    const inContent = (around & Hint.Content) !== 0;
    const isLogo = !inContent && page.linkWords[node] > 0 && page.words[node] <= 4;
    const isAside =
      around & (Hint.Navigation | Hint.Footer) || page.traitsAbove[node] & Trait.Dialog;
    const score =
      1.2 * Number(isFirstLevel) +
      2 * match +
      0.5 * Number(inContent) +
      Math.min(page.words[node], 5) / 20 -
      (isLogo || isAside ? 2 : 0);
    if (score > best) [best, title] = [score, node];
  }
  return best >= SURE_SCORE ? title : (findPlainTitle(page, documentTitle) ?? title);
}

/** A thread about a link has that link for its title. */
export function findLinkedTitle(page: Page): number[] {
  const run = page.runs
    .slice(0, MAX_RUNS)
    .findIndex(
      (text, at) =>
        page.text.words[at] >= 3 &&
        text.length >= page.meta.title.length / 2 &&
        page.meta.title.startsWith(text.trim()),
    );
  return run < 0 ? [] : [page.runParent[run]];
}

/** Older pages set their title in a cell or a `div`. It is the last such line before the text begins. */
function findPlainTitle(page: Page, documentTitle: string): number | undefined {
  let title: number | undefined;
  for (let run = 0; run < Math.min(page.runs.length, MAX_RUNS); run++) {
    const words = page.text.words[run];
    const node = page.runParent[run];
    if (title !== undefined && words > MAX_TITLE_WORDS / 2) break;
    if (
      words < 3 ||
      words > MAX_TITLE_WORDS ||
      page.words[node] > words + 1 ||
      page.traitsAbove[node] & (Trait.Link | Trait.Field)
    )
      continue;
    const text = page.runs[run].trim().toLowerCase().replace(/\s+/g, ' ');
    if (text.length >= 0.35 * documentTitle.length && documentTitle.includes(text)) title = node;
  }
  return title;
}
