// What tells a floating nag from a wall or an app's message, matched against lower-cased text.
import { fromWordStart, patternsIn } from './join';
import { nags } from './languages';

const any = patternsIn(nags);

/** On a button that puts a request off or turns it down. */
export const LATER = fromWordStart(any('LATER'));

/** Says that something must be done, or done again, before the user can go on. */
export const DEMAND = new RegExp(any('DEMAND'));

// Notifications.

/** The bare word, which an app has many other uses for. */
export const NOTIFICATION = new RegExp(any('NOTIFICATION'));

/** The start of the label of a button that gives leave. */
export const ALLOW = new RegExp(`^${any('ALLOW')}`);

/** The start of the label of a button that says yes to anything. */
export const YES = fromWordStart(`^${any('YES')}`);

/** What a site promises to push: "breaking news", "never miss". */
export const HEADLINES = fromWordStart(any('HEADLINES'));

// Donations.

/** Any word for donations and donors. */
export const GIFT = fromWordStart(any('GIFT'));

/** On a button that leads to giving. */
export const GIVE = fromWordStart(any('GIVE'));

/** Why a site deserves a gift. */
export const APPEAL = fromWordStart(any('APPEAL'));

// Ad blockers.

export const AD_BLOCKER = new RegExp(any('AD_BLOCKER'));

/** On a button that goes on with the blocker running. "Continue without ads" sells a subscription. */
export const CARRY_ON = new RegExp(any('CARRY_ON'));

/** What a site would have done with the blocker. */
export const TURN_OFF = new RegExp(any('TURN_OFF'));

/** Why a site wants its ads seen. */
export const FUNDING = new RegExp(any('FUNDING'));

/** Warns that something will not work. */
export const BREAKAGE = new RegExp(any('BREAKAGE'));

// Signing in.

/** The button of a well-known provider of accounts. */
export const CONTINUE_WITH = new RegExp(any('CONTINUE_WITH'));

/** An offer to sign in with an account from anywhere else. */
export const SIGN_IN_WITH = fromWordStart(any('SIGN_IN_WITH'));

/** What an account would add, where the page can do without one. */
export const PERK = fromWordStart(any('PERK'));

// What other customers do.

export const BOUGHT = fromWordStart(any('BOUGHT'));

/** A buyer with no name. */
export const SOMEONE = fromWordStart(any('SOMEONE'));

/** Opens as "Anna from Leeds" does. */
export const FROM_PLACE = new RegExp(any('FROM_PLACE'));

/** "4 minutes ago", "just". */
export const AGO = new RegExp(any('AGO'));

/** "31 people are viewing this product". */
export const CROWD = new RegExp(any('CROWD'));

/** Makes a purchase the user's own business, as its buyer or its seller. */
export const YOURS = fromWordStart(any('YOURS'));
