import { Disclosure, disclosureOf } from '../../phrases/disclosures';
import { Hint, hintsOf, hintWord, nameTokens } from '../../signals/names';
import type { Page } from '../../signals/page';
import { Trait } from '../../snapshot/traits';

export const AD_HINTS = Hint.MaybeAd | Hint.Ad | Hint.Sponsored;
export const NEVER_IN_ADS = Trait.Title | Trait.Code | Trait.Editable;
/** "Close" or "Report this ad" do not make a slot a text block. */
export const SLOT_WORDS = 3;

/** Ad scripts title their frames and slots in English, whatever the page's language. */
const SCRIPT_TITLE = /\bad (?:content|frame|slot)|^advertisement\b/i;

export function isAdTitle(title: string): boolean {
  return title !== '' && (SCRIPT_TITLE.test(title) || disclosureOf(title) !== Disclosure.None);
}

/** A state of a wrapper, a post's tag, a heading's slug, or letters in a generated name. */
const INCIDENTAL =
  /(?:^|[-_])(?:has|with|without|no|non|tag|category|node|chat|toc)(?:[-_A-Z])|adv-(?:head|btn|icon)|[\da-f]{8}-[\da-f]{4}-|^[a-z]+[A-Z]{2}[a-zA-Z\d]{1,4}$/;

const LATE_CONTENT = /chart|graph|plot|map(?![a-z])|embed|player|comments|calendar|editor|viewer/i;

/** The hints of an element's names that are meant for it, with the surest word. */
export function adNameOf(page: Page, node: number): { hints: number; word?: string } {
  if (!(page.hints[node] & AD_HINTS) || page.traits[node] & Trait.Heading) return { hints: 0 };
  const meant = page.names[node].split(/\s+/).filter((name) => !INCIDENTAL.test(name));
  const tokens = nameTokens(meant.join(' '));
  const hints = hintsOf(tokens) & AD_HINTS;
  return { hints, word: hintWord(tokens, hints & (Hint.Ad | Hint.Sponsored) || hints) };
}

/** A script fills such a box once it is scrolled into view, which a hidden one never is. */
export function awaitsContent(page: Page, node: number): boolean {
  return LATE_CONTENT.test(page.names.slice(node, page.end[node]).join(' '));
}
