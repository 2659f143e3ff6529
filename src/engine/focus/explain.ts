import { linkDensity, textDensity } from '../signals/density';
import { Hint, hintWord } from '../signals/names';
import type { Page } from '../signals/page';
import type { Repetition } from '../signals/repetition';
import { contains } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import type { Category, Reason, Verdict } from '../verdict';
import type { Content } from './content';

export const CATEGORY_BY_HINT: [number, Category][] = [
  [Hint.Comments, 'comments'],
  [Hint.Related, 'related'],
  [Hint.Footer, 'footer'],
  [Hint.Sidebar, 'sidebar'],
  [Hint.Header, 'header'],
  [Hint.Navigation, 'navigation'],
];
const MAX_SEARCHED = 200;

/** A part of a sidebar that could not go whole is still a sidebar. */
function categoryAround(page: Page, node: number, content: Content): Category | undefined {
  for (
    let up = page.parent[node];
    up >= 0 && !contains(page, up, content.root);
    up = page.parent[up]
  ) {
    const named = CATEGORY_BY_HINT.find(([hint]) => page.hints[up] & hint);
    if (named) return named[1];
  }
  return undefined;
}

function guessCategory(page: Page, node: number, content: Content): Category {
  const links = linkDensity(page, node);
  if (page.runFrom[node] <= 2 && page.links[node] > 0 && node < content.root) return 'header';
  if (page.runTo[node] >= page.runTo[0] - 2 && node > content.root && page.links[node] > 0)
    return 'footer';
  if (links > 0.5 && page.links[node] > 1)
    return page.linkWords[node] / page.links[node] > 3.5 ? 'related' : 'navigation';
  return page.traitsBelow[node] & Trait.Editable ? 'comments' : 'other';
}

/** Names a hidden block, and gives the signals that speak against it. */
export function explain(
  page: Page,
  repetition: Repetition,
  content: Content,
  node: number,
): Verdict {
  const reasons: Reason[] = [];
  let category: Category | undefined;
  let repeats = 0;
  for (let part = node; part < Math.min(page.end[node], node + MAX_SEARCHED); part++) {
    repeats = Math.max(repeats, repetition.records[part]);
    const named =
      !category &&
      page.words[part] >= page.words[node] / 2 &&
      CATEGORY_BY_HINT.find(([hint]) => page.hints[part] & hint);
    if (!named) continue;
    category = named[1];
    if (page.landmarks[part] & named[0])
      reasons.push({ code: 'landmark', detail: page.role[part] || page.tag[part] });
    else reasons.push({ code: 'named', detail: hintWord(page.tokens[part], named[0]) });
  }
  const links = linkDensity(page, node);
  if (links >= 0.4) reasons.push({ code: 'linkDensity', detail: String(Math.round(100 * links)) });
  const density = textDensity(page, node);
  if (density < 2 && page.words[node] > 0 && page.end[node] - node > 3)
    reasons.push({ code: 'textDensity', detail: density.toFixed(1) });
  if (repeats > 0) reasons.push({ code: 'repeats', detail: String(repeats) });
  if (reasons.length < 2) reasons.push({ code: 'outsideContent' });
  return {
    node,
    category: category ?? categoryAround(page, node, content) ?? guessCategory(page, node, content),
    reasons,
  };
}
