import type { Overlay } from '../detector';
import { SIGNUP_BUTTON } from '../phrases/blocks';
import { CHAT } from '../phrases/controls';
import { CANCEL, DECISION, OUTCOME, OWN_ACCOUNT, SAFETY, TOUR_STEP } from '../phrases/messages';
import { CARRY_ON } from '../phrases/nags';
import { BUY, INVITATION } from '../phrases/overlays';
import { isCookieTrouble } from '../signals/consent-text';
import { hasControl, isControlSaying, isSiteMenu } from '../signals/controls';
import { CHROME, Hint } from '../signals/names';
import type { Page } from '../signals/page';
import { findIn } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';

const MAX_BRIEF_WORDS = 130;
/** With less, the overlay stands in for content that has not been sent. */
const MIN_PAGE_WORDS = 60;
const MESSAGE_ROLE = /^(?:alert|alertdialog|status|log|timer|tooltip)$/;

export function coversCentre({ box, viewport }: Overlay): boolean {
  const [x, y] = [viewport.width / 2, viewport.height / 2];
  return box.x < x && box.x + box.width > x && box.y < y && box.y + box.height > y;
}

export function leavesPageToRead({ page, node, documentWords }: Overlay): boolean {
  return documentWords - page.words[node] >= MIN_PAGE_WORDS;
}

function findEmailField(page: Page, node: number): number {
  const isEmail = (field: number): boolean =>
    (page.traits[field] & Trait.Field) !== 0 &&
    /mail/.test(page.purpose[field] + page.label[field].toLowerCase());
  return findIn(page, node, isEmail);
}

export function asksForEmail(page: Page, node: number): boolean {
  return findEmailField(page, node) >= 0;
}

/** A sign-up that talks as a wall does, but lets the reader go on without it. A wall's own button may say "Continue reading" too. */
export function offersToReadOn(page: Page, node: number): boolean {
  const field = findEmailField(page, node);
  if (field < 0) return false;
  const controlAfter = (other: number, says: RegExp): number =>
    findIn(page, node, (part) => part > other && isControlSaying(page, part, says));
  const send = controlAfter(field, SIGNUP_BUTTON);
  return send >= 0 && controlAfter(send, CARRY_ON) >= 0;
}

/** A live region that holds all that the overlay says, and not just a form's empty line for errors. */
function isAnnounced(page: Page, node: number): boolean {
  const speaks = (part: number): boolean =>
    (MESSAGE_ROLE.test(page.role[part]) ||
      (page.traits[part] & (Trait.Live | Trait.Dialog)) === Trait.Live) &&
    page.words[part] > 0.6 * page.words[node];
  return findIn(page, node, speaks) >= 0;
}

/** Whether the site is telling its user something, or waiting for their decision, and not selling. */
export function isMessage({ page, node, text }: Overlay): boolean {
  if (SAFETY.test(text) || OUTCOME.test(text)) return true;
  // Sign-up forms have steps, and a Send button, too.
  if (asksForEmail(page, node) && !hasControl(page, node, CANCEL)) return false;
  if (hasControl(page, node, DECISION) || hasControl(page, node, TOUR_STEP)) return true;
  // A chat button announces whether anyone is there.
  const isNews = isAnnounced(page, node) && !CHAT.test(text);
  return (
    (isNews || hasControl(page, node, CANCEL) || OWN_ACCOUNT.test(text)) &&
    !hasControl(page, node, INVITATION)
  );
}

/** For a layer that is no noise: whether it has something to say, unlike a site's fixed header or rail. */
export function speaksToUser(overlay: Overlay): boolean {
  const { page, node, box, viewport, text } = overlay;
  const isFrame = isSiteMenu(page, node) || (page.landmarksBelow[node] & CHROME) !== 0;
  if (isFrame || page.words[node] < 3 || page.words[node] > MAX_BRIEF_WORDS) return false;
  const isLoose = box.y > 0 && box.x > 0 && box.x + box.width < viewport.width;
  const asks = isLoose && (page.traitsBelow[node] & Trait.Button) !== 0 && page.links[node] <= 2;
  return asks || isMessage(overlay) || isCookieTrouble(text);
}

/** Short, and neither a menu nor a step in buying. */
export function isShort({ page, node }: Overlay, maxWords = MAX_BRIEF_WORDS): boolean {
  return page.words[node] <= maxWords && !isSiteMenu(page, node) && !hasControl(page, node, BUY);
}

/** That, and no message either. */
export function isBrief(overlay: Overlay, maxWords?: number): boolean {
  return isShort(overlay, maxWords) && !isMessage(overlay);
}

/** Whether an overlay could be there only to sell something, whatever it then says. */
export function isPitch(overlay: Overlay, maxWords?: number): boolean {
  const { page, node, box } = overlay;
  const isSiteHeader =
    box.y <= 0 && box.height < 200 && (page.links[node] > 2 || page.hints[node] & Hint.Header);
  return !isSiteHeader && !(page.traitsBelow[node] & Trait.Editable) && isBrief(overlay, maxWords);
}
