// What overlays say, matched against lower-cased text. Stems cover inflected forms.
import { fromWordStart, patternsIn } from './join';
import { overlays } from './languages';

const any = patternsIn(overlays);

/** Consent to tracking, where the banner does not say "cookies". */
export const TRACKING = new RegExp(any('TRACKING'));

export const ACCEPT_ALL = new RegExp(`^${any('ACCEPT_ALL')}`);

/** An embed that asks before it loads. */
export const EMBED_PROMPT = new RegExp(any('EMBED_PROMPT'));

/** Paywalls, logins, age gates and CAPTCHAs, which Winnow does not defeat. */
export const WALL = new RegExp(any('WALL'));

/** A wall, or words that are most often a wall's. */
export const GATE = new RegExp([any('WALL'), any('AD_BLOCKER'), any('CONTINUE_WITH')].join('|'));

/** On a button that puts a request off or turns it down. */
export const LATER = fromWordStart(any('LATER'));

/** On a button that goes on as before. "Continue without ads" sells a subscription. */
export const CARRY_ON = new RegExp(any('CARRY_ON'));

/** A step in buying, which a floating bar may carry. */
export const BUY = new RegExp(any('BUY'));

/** The control that a job advert exists for. */
export const APPLY = new RegExp(`^${any('APPLY')}\\W*$`);

export const USES_COOKIES = new RegExp(any('USES_COOKIES'));
