import { isAdSource } from '../signals/addresses';
import { AD_HINTS, Hint } from '../signals/names';
import { climb, type Page } from '../signals/page';
import { Trait } from '../snapshot/traits';

const SENSITIVE = /captcha|turnstile|payment|checkout|\b(?:3ds|log-?in|sign-?in|oauth2?)\b/i;
/** As a whole part of the host or path, since an article's address may hold any word. */
const WIDGET_ADDRESS = /(?:^|[/.])(?:maps?|player|widgets?|embed)(?:[/.]|$)/i;
const PANE_NAME = /preview|editor|compose|message|e-?mail|playground|sandbox|\b(?:map|player)\b/i;
/** Ad scripts title their frames in English, whatever the page's language. */
const AD_TITLE = /\bad (?:content|frame|slot)|^advertisement\b/i;
const OTHER_HINTS =
  AD_HINTS | Hint.Consent | Hint.Newsletter | Hint.Chat | Hint.Captcha | Hint.Comments;

/** That of a payment, login, CAPTCHA, map, player or widget. */
export function isServiceAddress(address: string): boolean {
  const [path] = address.split(/[?#]/, 1);
  return SENSITIVE.test(path) || WIDGET_ADDRESS.test(path);
}

/** Whether a frame's markup, or that of the wrappers that hold nothing else, says that it is not the page's content. */
export function hasOtherPurpose(page: Page, frame: number): boolean {
  const wrapper = climb(
    page,
    frame,
    (ancestor) => page.words[ancestor] === page.words[frame] && page.media[ancestor] === 1,
  );
  const label = page.label[frame];
  return (
    (page.hintsBelow[wrapper] & OTHER_HINTS) !== 0 ||
    (page.traitsAbove[frame] & (Trait.Dialog | Trait.Figure | Trait.Editable)) !== 0 ||
    isAdSource(page, frame) ||
    isServiceAddress(page.address[frame]) ||
    AD_TITLE.test(label) ||
    SENSITIVE.test(label) ||
    PANE_NAME.test(`${page.names[frame]} ${label}`)
  );
}
