import { signsOut } from '../signals/app-signs';
import { isMap } from '../signals/map';
import { isBuyControl } from '../signals/offer';
import type { Page } from '../signals/page';
import { relativeSizeOf, type Size } from '../snapshot/layout';
import { textOf } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import type { Surroundings } from './essentials/surroundings';

const CONTROL = Trait.Link | Trait.Button | Trait.Field;
const WIDGET_ROLES = new Set(['application', 'toolbar', 'grid', 'treegrid']);
const RUNS_SCRIPT = /^(?:#\/|#!?$|javascript:|$)/;
const SENTENCE_WORDS = 15;
const HEADLINE_WORDS = 4;
const MAX_PROSE = 400;
const LITTLE_PROSE = 100;
const MAX_HEADLINES = 12;
const MIN_CONTROLS = 8;
/** Of the first window. */
const WORK_AREA = 0.25;

/** Words in sentences that the user cannot edit. */
function proseIn({ page, reading: { leaves } }: Surroundings): number {
  return leaves.node.reduce((sum, node, leaf) => {
    const plain = leaves.words[leaf] - leaves.linkWords[leaf];
    const isApart = page.traitsAbove[node] & (Trait.Editable | Trait.Dialog);
    return plain >= SENTENCE_WORDS && !isApart ? sum + plain : sum;
  }, 0);
}

/** What editors, drawing surfaces and maps take up of the first window. */
function workShare({ page, rendered }: Surroundings, viewport: Size): number {
  const isSurface = (node: number): boolean =>
    (page.traits[node] & Trait.Editable) !== 0 ||
    page.tag[node] === 'canvas' ||
    page.role[node] === 'application' ||
    isMap(page, node);
  const shares = [...rendered].map(([node, box]) =>
    isSurface(node) && box.y < viewport.height / 2 ? relativeSizeOf(box, viewport) : 0,
  );
  return shares.reduce((sum, share) => sum + share, 0);
}

/** It describes itself to search engines, as an app's screens have no need to. */
function isPublished({ meta }: Page): boolean {
  return meta.linkedData.length > 0 || meta.type !== '' || meta.description.length > 60;
}

function isPageLink(page: Page, node: number): boolean {
  return (page.traits[node] & Trait.Link) !== 0 && !RUNS_SCRIPT.test(page.address[node]);
}

/** A button that every post or product has counts once. */
function distinctControls(page: Page): number[] {
  const byLook = new Map<string, number>();
  for (let node = 0; node < page.size; node++) {
    if (!(page.traits[node] & CONTROL)) continue;
    const icon = page.end[node] > node + 1 ? page.classes[node + 1] : '';
    const name = (isPageLink(page, node) ? page.address[node] : '') + textOf(page, node, 40);
    byLook.set(name || page.label[node] + page.classes[node] + page.purpose[node] + icon, node);
  }
  return [...byLook.values()];
}

/** An app has little to read, and is worked with controls where a site has links to its other pages. */
export function isApp(around: Surroundings, viewport: Size): boolean {
  const { page, genre } = around;
  const prose = proseIn(around);
  if (prose > MAX_PROSE) return false;
  const all = distinctControls(page);
  const links = all.filter((node) => isPageLink(page, node));
  const controls = all.length - links.length;
  const headlines = links.filter((node) => page.words[node] >= HEADLINE_WORDS).length;
  const isSparse = prose < LITTLE_PROSE;
  if (workShare(around, viewport) > WORK_AREA && (isSparse || !isPublished(page)))
    return headlines <= 3 * MAX_HEADLINES;
  if (headlines > MAX_HEADLINES || all.some((node) => isBuyControl(page, node))) return false;
  // Some toolkits make their controls of plain elements, and then there is nothing to read or follow.
  if (controls < MIN_CONTROLS)
    return (
      prose < LITTLE_PROSE / 2 &&
      headlines === 0 &&
      links.length < MIN_CONTROLS &&
      !isPublished(page)
    );
  const hasWidget = page.role.some((role) => WIDGET_ROLES.has(role));
  if (isPublished(page))
    return isSparse && genre !== 'product' && controls >= (hasWidget ? 1 : 2) * links.length;
  const isMarked = hasWidget || all.some((node) => signsOut(page, node));
  if (isSparse) return isMarked || 2 * controls >= links.length;
  // Beside a text, links that lead nowhere may be a mere sketch of a menu.
  const buttons = all.filter((node) => !(page.traits[node] & Trait.Link)).length;
  return genre !== 'forum' && buttons >= MIN_CONTROLS && (isMarked || controls >= links.length);
}
