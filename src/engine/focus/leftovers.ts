import { linkDensity } from '../signals/density';
import { CHROME, Hint } from '../signals/names';
import type { Page } from '../signals/page';
import { contains, findIn } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';

/** A landmark with more of the page's words than this is misused, or is the page's point. */
const MAX_SHARE = 0.5;

const BUTTON_NAME = /btn|button|(?<![a-z])cta(?![a-z])/i;
const MAX_BUTTON_WORDS = 8;
const MAX_FORM_WORDS = 60;
const MENU_NAME = /breadcrumb|paginat|pager|toolbar|menubar|dropdown|skip/i;
const MENU_LINK_DENSITY = 0.6;
const MAX_ENTRY_WORDS = 4;
const FIRST_RUNS = 3;

/** A link that is drawn as a button and is no part of a sentence, or a small form to write in. */
function isControl(page: Page, node: number): boolean {
  if (page.traitsBelow[node] & (Trait.Heading | Trait.Picture | Trait.Table)) return false;
  const takesTyping = (part: number): boolean =>
    page.tag[part] === 'textarea' || /type=(?:email|search|password)/.test(page.purpose[part]);
  if (page.tag[node] === 'form')
    return page.words[node] <= MAX_FORM_WORDS && findIn(page, node, takesTyping) >= 0;
  if (
    !(page.traits[node] & Trait.Link) ||
    page.traitsAbove[node] & Trait.Heading ||
    page.words[node] > MAX_BUTTON_WORDS
  )
    return false;
  const up = page.parent[node];
  const isInSentence =
    page.runParent[page.runFrom[node] - 1] === up || page.runParent[page.runTo[node]] === up;
  const names = `${page.role[node]} ${page.names[node]} ${page.words[up] === page.linkWords[up] ? page.names[up] : ''}`;
  return !isInSentence && BUTTON_NAME.test(names);
}

/** Named as a menu, a trail or a bar of tools, and made of short links; or a link that skips past one. */
function isMenu(page: Page, node: number): boolean {
  const links = page.links[node];
  if (
    page.traits[node] & Trait.Link &&
    page.address[node].startsWith('#') &&
    page.runFrom[node] < FIRST_RUNS
  )
    return !(page.traitsAbove[node] & Trait.Heading);
  const isNamed =
    page.hints[node] & Hint.Navigation || MENU_NAME.test(`${page.role[node]} ${page.names[node]}`);
  return (
    Boolean(isNamed) &&
    links > 1 &&
    linkDensity(page, node) > MENU_LINK_DENSITY &&
    page.words[node] / links <= MAX_ENTRY_WORDS &&
    !(page.traitsBelow[node] & (Trait.Picture | Trait.Table))
  );
}

/**
 * What Focus leaves so that a live page keeps working, and a saved one has no use for: controls, menus,
 * footers and, where Focus is unsure, the rest of the frame that the markup names.
 */
export function findLeftovers(page: Page, chosen: number[], isUnsure: boolean): number[] {
  const leftovers: number[] = [];
  for (let node = 1; node < page.size; node++) {
    const isInContent = page.landmarksAbove[node] & Hint.Content;
    const unwanted = Hint.Navigation | (isInContent ? 0 : isUnsure ? CHROME : Hint.Footer);
    if (
      !(page.landmarks[node] & unwanted || isControl(page, node) || isMenu(page, node)) ||
      page.traitsBelow[node] & Trait.Title
    )
      continue;
    const isRest = page.words[node] < page.words[0];
    const isSmall = page.words[node] <= MAX_SHARE * page.words[0] || (isUnsure && isRest);
    if (isSmall && !chosen.some((own) => contains(page, node, own) || contains(page, own, node)))
      leftovers.push(node);
  }
  return leftovers;
}
