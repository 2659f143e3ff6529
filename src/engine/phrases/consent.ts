// The parts of a request for consent, and of what only resembles one, matched against lower-cased
// text. Every gap is bounded, so that none can backtrack far.
import { patternsIn } from './join';
import { consent } from './languages';

const any = patternsIn(consent);

// What the text is about.

/** Means of tracking other than cookies, or cookies by another name. */
export const TRACKERS = new RegExp(any('TRACKERS'));

export const DEVICE_STORAGE = new RegExp(any('DEVICE_STORAGE'));

/** The visit, or the use of the site, as the thing that is watched. */
export const USAGE = new RegExp(any('USAGE'));

/** Advertising that is fitted to the reader. */
export const TARGETED_ADS = new RegExp(any('TARGETED_ADS'));

export const PERSONAL_DATA = new RegExp(any('PERSONAL_DATA'));

export const PRIVACY = new RegExp(any('PRIVACY'));

// Who speaks, and what they do.

export const PARTNERS = new RegExp(any('PARTNERS'));

export const WE = new RegExp(any('WE'));

export const USES = new RegExp(any('USES'));

export const PROCESSES = new RegExp(any('PROCESSES'));

// Why. Each counts once.

export const PURPOSES = [any('FOR_ANALYTICS'), any('FOR_ADS'), any('FOR_EXPERIENCE')].map(
  (purpose) => new RegExp(purpose),
);

// Asking leave, and the choices offered.

export const ASKS_LEAVE = new RegExp(any('ASKS_LEAVE'));

export const REVOCABLE = new RegExp(any('REVOCABLE'));

export const AGREES = new RegExp(any('AGREES'));

export const DECLINES = new RegExp(any('DECLINES'));

// What only resembles it.

/** What may happen or may be done, as in "you can block cookies" and "if cookies are disabled". */
export const HYPOTHETICAL = new RegExp(any('HYPOTHETICAL'), 'g');

/** In "cookies to enable the basket", it is not the reader who enables. */
export const ENABLES_FEATURE = new RegExp(any('ENABLES_FEATURE'), 'g');

export const BLOCKED = new RegExp(any('BLOCKED'));

export const FIX = new RegExp(any('FIX'));

export const ALLOW_TO_PROCEED = new RegExp(any('ALLOW_TO_PROCEED'));

export const FAILURE = new RegExp(any('FAILURE'));

export const BAKING = new RegExp(any('BAKING'));

/** A sign-in form, an age gate or new terms: needed, whatever their small print says. */
export const BARRIER = new RegExp(any('BARRIER'));

/** Other things that people are asked to agree to. */
export const OTHER_MATTER = new RegExp(any('OTHER_MATTER'));

/** The name of a link, which says nothing of what the overlay is for. */
export const POLICY_LINK = new RegExp(any('POLICY_LINK'), 'g');

export const OWN_ACCOUNT = new RegExp(any('OWN_ACCOUNT'));

export const CANCEL = new RegExp(`^${any('CANCEL')}$`);
