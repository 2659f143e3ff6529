// The only phrases that the page has too: a click on "Cookie settings" or "Chat" must show the
// hidden block before the page's own handler runs. They are matched against lower-cased text.
import { patternsIn } from './join';
import { controls } from './languages';

const any = patternsIn(controls);

export const COOKIES = new RegExp(any('COOKIES'));

export const CHAT = new RegExp(any('CHAT'));

export const SETTINGS = new RegExp(any('SETTINGS'));

/** What a page says while it fetches the answer to a click. */
export const BUSY = new RegExp(any('BUSY'));

// What a control may be called that opens each kind of overlay.

/** Also what needs an account, such as a like or a reply. */
export const ACCOUNT_TOPIC = new RegExp(any('ACCOUNT_TOPIC'));

export const CHAT_TOPIC = new RegExp(any('CHAT_TOPIC'));

export const CONSENT_TOPIC = new RegExp(any('CONSENT_TOPIC'));

export const MAIL_TOPIC = new RegExp(any('MAIL_TOPIC'));

export const OFFER_TOPIC = new RegExp(any('OFFER_TOPIC'));

/** A control that does a job of its own, and opens no offer, even if the page shows nothing for it. */
export const OWN_JOB = new RegExp(`^\\W*${any('OWN_JOB')}`, 'm');

/** What this opens is about the basket, and may carry an offer. */
export const ADD_TO_BASKET = new RegExp(any('ADD_TO_BASKET'));
