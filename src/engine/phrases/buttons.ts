// What the controls of prompts say, matched against `normalise`d labels: lower-case words without
// apostrophes or punctuation.
import { patternsIn } from './join';
import { buttons } from './languages';

const any = patternsIn(buttons);

// Whole labels.

export const REFUSE = new RegExp(`^${any('REFUSE')}$`);

export const OPEN_SETTINGS = new RegExp(`^${any('OPEN_SETTINGS')}$`);

export const SAVE = new RegExp(`^${any('SAVE')}$`);

/** Closes, or puts off, and decides nothing. */
export const CLOSE = new RegExp(`^${any('CLOSE')}$`);

/** Turns an offer down. In a refusal worded to shame the object is listed, since "I don't want to miss out" accepts. */
export const PASS = new RegExp(`^${any('PASS')}$`);

export const ACCEPT = new RegExp(`^${any('ACCEPT')}$`);

// The rest are matched against the label with a space at either end, so a pattern's opening space
// starts a word and its closing space ends one.

/** Pays, subscribes, registers, signs in, installs or leaves, whatever else the label says. */
export const COMMITS = new RegExp(any('COMMITS'), 'u');

export const ACCEPTS = new RegExp(any('ACCEPTS'));

/** "Do not accept", "sans accepter": a refusal that holds a word of acceptance. */
export const WITHHOLDS = new RegExp(
  ` ${any('NEGATION')}${any('ACCEPTS')}\\S*|${any('WITHHOLDS')}`,
  'g',
);

export const REFUSES = new RegExp(any('REFUSES'));

/** "Do not reject", "cancel opt-out". */
export const UNDOES_REFUSAL = new RegExp(` ${any('UNDOING')} ${any('UNDONE')}`);

export const NECESSARY = new RegExp(any('NECESSARY'));

export const ONLY = new RegExp(any('ONLY'));

/** Anything beyond what is necessary. */
export const EXTRAS = new RegExp(any('EXTRAS'));

/** Names the choices, or choosing. */
export const CHOOSING = new RegExp(any('CHOOSING'));

/** "Ad settings" are an advertiser's, on another site. */
export const ADS = new RegExp(any('ADS'));

/** Commits to the switches as they stand, or sets them. */
export const APPLIES = new RegExp(any('APPLIES'));
