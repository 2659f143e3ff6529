// What blocks in the flow say, and what a page says that it is about, matched against lower-cased
// text from the start of a word.
import { fromWordStart, patternsIn } from './join';
import { blocks } from './languages';

const any = patternsIn(blocks);

function wholeLabel(patterns: string): RegExp {
  return new RegExp(`^[\\s×✕✖+]*${patterns}[\\s×✕✖.…:!]*$`);
}

/** In an address, a hyphen or the like stands for a space. */
function subject(patterns: string): RegExp {
  return fromWordStart(patterns.replaceAll(' ', '[ _+-]'));
}

/** "Share this", "send to a friend", "recommend". */
export const SHARE = fromWordStart(any('SHARE'));

/** "Follow us", "find us on", "like us". */
export const FOLLOW = fromWordStart(any('FOLLOW'));

/** The whole label of a button that sits among share buttons: "print", "copy link", "save". */
export const PAGE_TOOL = wholeLabel(any('PAGE_TOOL'));

/** "Log in", "register", "continue with". */
export const SIGN_IN = fromWordStart(any('SIGN_IN'));

/** An appeal for money. */
export const DONATE = fromWordStart(any('DONATE'));

/** A publisher's pitch for its own subscription. */
export const PAID_SUBSCRIPTION = fromWordStart(any('PAID_SUBSCRIPTION'));

/** The whole label of a button that closes something, or reports an ad. */
export const CLOSE = wholeLabel(any('CLOSE'));

/** A heading that calls something a preview. */
export const PREVIEW = fromWordStart(any('PREVIEW'));

/** The whole heading of a text's references or notes, or of a person's publications. */
export const SOURCES = wholeLabel(any('SOURCES'));

// Forms that ask for an e-mail address.

/** Privacy, terms, leaving the list, consent. */
export const SMALL_PRINT = fromWordStart(any('SMALL_PRINT'));

/** On the button of a newsletter form: "subscribe", "sign me up", "join". */
export const SIGNUP_BUTTON = fromWordStart(any('SIGNUP_BUTTON'));

/** The address is for something else: an account, an order, a quote, a download. */
export const OTHER_REQUEST = fromWordStart(any('OTHER_REQUEST'));

/** A promise of regular news: "weekly", "new posts", "by e-mail". */
export const DIGEST = fromWordStart(any('DIGEST'));

// A page's own heading or address. What is noise elsewhere is the content of such a page.

export const ABOUT_ADS = subject(any('ABOUT_ADS'));

export const ABOUT_SPONSORS = subject(any('ABOUT_SPONSORS'));

/** Also a page of links to social media, or of a community's places. */
export const ABOUT_CONTACT = subject(any('ABOUT_CONTACT'));

/** Joining or leaving a newsletter, a waiting list or alerts. */
export const ABOUT_SIGNUP = subject(any('ABOUT_SIGNUP'));

export const ABOUT_APP = subject(any('ABOUT_APP'));

/** Also membership and fundraising. */
export const ABOUT_DONATING = subject(any('ABOUT_DONATING'));

/** Also inviting and referring friends. */
export const ABOUT_SHARING = subject(any('ABOUT_SHARING'));
