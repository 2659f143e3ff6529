import { findIn, textOf } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import { Hint } from './names';
import type { Page } from './page';

const MAX_MENU_LINKS = 4;

function isControlSaying(page: Page, node: number, says: RegExp): boolean {
  return (
    (page.traits[node] & (Trait.Button | Trait.Link)) !== 0 &&
    page.words[node] <= 6 &&
    says.test((textOf(page, node, 60) || page.label[node]).toLowerCase())
  );
}

/** Whether one of a block's links or buttons says something that matches. */
export function hasControl(page: Page, root: number, says: RegExp): boolean {
  return findIn(page, root, (node) => isControlSaying(page, node, says)) >= 0;
}

/** A button, or a link that leads nowhere: unlike "User Agreement" in a menu, it answers something. */
export function isAction(page: Page, node: number): boolean {
  return (
    (page.traits[node] & Trait.Button) !== 0 ||
    ((page.traits[node] & Trait.Link) !== 0 && /^(?:#?$|javascript:)/.test(page.address[node]))
  );
}

export function isSiteMenu(page: Page, node: number): boolean {
  const mostlyLinks =
    page.links[node] > MAX_MENU_LINKS && page.linkWords[node] > 0.5 * page.words[node];
  return (
    mostlyLinks || ((page.landmarksBelow[node] & Hint.Navigation) !== 0 && page.links[node] > 2)
  );
}
