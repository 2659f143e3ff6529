import type { Category, Policy, ReasonCode } from '../verdict';
import type { NoiseRole } from './roles';

interface Row {
  category: Category;
  /** The first reason that the user reads. An ad has only its evidence. */
  code?: ReasonCode;
  /** How sure the trees must be of a block in the flow. `null` if only one that floats is noise. */
  inFlow: number | null;
  /** How sure an overlay's words must be. `null` if words alone never decide. */
  byWords: number | null;
  /** Not where a site shows its walls or its own messages in the same place. */
  isRemembered?: true;
  /** It may stand in for the content, so it stays on a page with little else to read. */
  mayBeWall?: true;
  /** It lies over the page without holding it. */
  locksNothing?: true;
}

/** By folds, about one message in a hundred reaches this. */
export const SURE_OF_WORDS = 0.91;
const NAG = { category: 'nag', inFlow: 0.7, byWords: SURE_OF_WORDS } as const;
const FLOATING = { category: 'floating', inFlow: null, byWords: SURE_OF_WORDS } as const;

/** What Calm does with each role. Every other role stays. */
export const POLICY: Record<NoiseRole, Row> = {
  ad: { category: 'ad', inFlow: 0.5, byWords: null, isRemembered: true },
  sponsored: {
    category: 'sponsored',
    inFlow: 0.55,
    byWords: null,
    isRemembered: true,
  },
  share: { category: 'share', code: 'shareWords', inFlow: 0.55, byWords: null, locksNothing: true },
  consent: {
    category: 'consent',
    code: 'consentWords',
    inFlow: 0.75,
    byWords: 0.75,
    isRemembered: true,
  },
  newsletter: { ...NAG, code: 'newsletterWords', isRemembered: true },
  app: { ...NAG, code: 'appWords', isRemembered: true },
  push: { ...NAG, code: 'notificationWords', isRemembered: true },
  join: { ...NAG, code: 'subscriptionWords', mayBeWall: true },
  donate: { ...NAG, code: 'donationWords' },
  follow: { ...NAG, code: 'followWords' },
  adblock: { ...NAG, code: 'adBlockWords', mayBeWall: true },
  signin: { ...NAG, code: 'signInWords', inFlow: null, mayBeWall: true },
  promo: { ...FLOATING, code: 'promoWords', inFlow: NAG.inFlow },
  survey: { ...FLOATING, code: 'surveyWords', inFlow: NAG.inFlow },
  proof: { ...FLOATING, code: 'socialProofWords', locksNothing: true },
  chat: { ...FLOATING, code: 'chatWords', locksNothing: true },
  video: { ...FLOATING, code: 'floatingVideo', byWords: null, locksNothing: true },
};

/** Added to the threshold on a page that may be an app, for all but ads. */
export const MORE_IN_APPS = 0.12;

/** How sure the trees must be of an overlay. */
export const OVERLAY_BY_TREES = { middle: 0.85, edge: 0.7 };

export function treatmentOf(
  role: NoiseRole,
  floats: boolean,
): { category: Category; policy: Policy } {
  const { category, isRemembered = false, locksNothing = false } = POLICY[role];
  const isAd = role === 'ad' || role === 'sponsored';
  return {
    category: category === 'floating' && !floats ? 'nag' : category,
    policy: {
      remembered: isRemembered && (role === 'consent' || isAd !== floats),
      locksPage: role === 'consent' || (floats && !locksNothing),
      // Ads load after clicks too, and nobody asked for those. One that holds back a link must be closed, though.
      requestable: !isAd || floats,
    },
  };
}
