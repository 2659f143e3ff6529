// What overlays say, matched against lower-cased text. Stems cover inflected forms.
import { patternsIn } from './join';
import { overlays } from './languages';
import { AD_BLOCKER, ALLOW, CONTINUE_WITH } from './nags';

const any = patternsIn(overlays);

/** Consent to tracking, where the banner does not say "cookies". */
export const TRACKING = new RegExp(any('TRACKING'));

export const ACCEPT = new RegExp(any('ACCEPT'));

export const ACCEPT_ALL = new RegExp(`^${any('ACCEPT_ALL')}`);

/** An embed that asks before it loads. */
export const EMBED_PROMPT = new RegExp(any('EMBED_PROMPT'));

export const NEWSLETTER = new RegExp(any('NEWSLETTER'));

/** Only a nag beside an e-mail field. */
export const SUBSCRIBE = new RegExp(any('SUBSCRIBE'));

/** A button that answers an offer of a newsletter. */
export const SIGN_UP = new RegExp(any('SIGN_UP'));

export const APP = new RegExp(any('APP'));

export const NOTIFICATIONS = new RegExp(any('NOTIFICATIONS'));

export const PROMO = new RegExp(any('PROMO'));

/** Paywalls, logins, age gates and CAPTCHAs, which Winnow does not defeat. */
export const WALL = new RegExp(any('WALL'));

/** A wall, or words that are most often a wall's. */
export const GATE = new RegExp(
  [WALL, AD_BLOCKER, CONTINUE_WITH].map(({ source }) => source).join('|'),
);

/** The button with which a nag gets what it wants. */
export const INVITATION = new RegExp(`${any('INVITATION')}|${ALLOW.source}`);

/** A step in buying, which a floating bar may carry. */
export const BUY = new RegExp(any('BUY'));

/** The control that a job advert exists for. */
export const APPLY = new RegExp(`^${any('APPLY')}\\W*$`);

export const USES_COOKIES = new RegExp(any('USES_COOKIES'));
