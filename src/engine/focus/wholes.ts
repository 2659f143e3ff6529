import type { Genre } from '../genre/genre';
import { Hint } from '../signals/names';
import type { Page } from '../signals/page';
import { childrenOf, contains } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import { isDataTable } from './essentials/rich-content';
import type { Surroundings } from './essentials/surroundings';

const LISTS = new Set(['ul', 'ol', 'dl']);
const ALWAYS = new Set(['blockquote', 'figure', 'details', 'fieldset', 'pre', 'address']);
const PLAYER = /audio|player/i;
/** Larger items are posts, or the columns of a layout. */
const MAX_ITEM_WORDS = 60;

/** In a thread, a list, table or form may hold the posts, with their toolbars. */
function holdsPosts(page: Page, node: number, genre: Genre): boolean {
  return genre === 'forum' && page.links[node] > 0 && page.words[node] > MAX_ITEM_WORDS;
}

function isPlayer(page: Page, node: number): boolean {
  return (
    (page.traitsBelow[node] & Trait.Button) !== 0 &&
    page.words[node] <= MAX_ITEM_WORDS &&
    PLAYER.test(page.names[node])
  );
}

/** Whether an element makes sense only whole: a list, table, form, figure, player or quotation. */
export function isWhole({ page, content, genre }: Surroundings, node: number): boolean {
  const tag = page.tag[node];
  if (!(page.traits[node] & Trait.Block) || contains(page, node, content.title)) return false;
  if (ALWAYS.has(tag)) return true;
  if (isPlayer(page, node)) return true;
  if (holdsPosts(page, node, genre)) return false;
  if (LISTS.has(tag)) return page.words[node] <= MAX_ITEM_WORDS * childrenOf(page, node).length;
  if (tag === 'table') return isDataTable(page, node);
  return (
    tag === 'form' &&
    page.words[node] <= MAX_ITEM_WORDS * Math.max(1, page.fields[node]) &&
    !(page.landmarksBelow[node] & (Hint.Navigation | Hint.Content))
  );
}
