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

/** The whole label of a button that closes something, or reports an ad. */
export const CLOSE = wholeLabel(any('CLOSE'));

/** The whole heading of a text's references or notes, or of a person's publications. */
export const SOURCES = wholeLabel(any('SOURCES'));

// A page's own heading or address. What is noise elsewhere is the content of such a page.

/** Also a page of links to social media, or of a community's places. */
export const ABOUT_CONTACT = subject(any('ABOUT_CONTACT'));

/** Joining or leaving a newsletter, a waiting list or alerts. */
export const ABOUT_SIGNUP = subject(any('ABOUT_SIGNUP'));
