export const CALM_CATEGORIES = ['ad', 'sponsored', 'consent', 'nag', 'floating', 'share'] as const;
export const FOCUS_CATEGORIES = [
  'header',
  'navigation',
  'sidebar',
  'footer',
  'related',
  'comments',
  'other',
] as const;
export const SWITCHABLE_CATEGORIES = [...CALM_CATEGORIES, ...FOCUS_CATEGORIES] as const;
/** `custom` is what the user's own rules hide. */
export const CATEGORIES = [...SWITCHABLE_CATEGORIES, 'custom'] as const;
export type SwitchableCategory = (typeof SWITCHABLE_CATEGORIES)[number];
export type Category = (typeof CATEGORIES)[number];

export function isAdCategory(category: Category): boolean {
  return category === 'ad' || category === 'sponsored';
}

/** Each code has its sentence in `_locales`, under `reason_<code>`. */
export const REASON_CODES = [
  'adName',
  'adMarkup',
  'adLabel',
  'adSize',
  'adSource',
  'thirdPartyFrame',
  'clickThrough',
  'emptySlot',
  'sponsoredLinks',
  'floats',
  'consentWords',
  'newsletterWords',
  'appWords',
  'notificationWords',
  'promoWords',
  'chatWords',
  'floatingVideo',
  'shareLinks',
  'named',
  'landmark',
  'linkDensity',
  'textDensity',
  'repeats',
  'outsideContent',
  'remembered',
  'template',
  'userRule',
  /** Its detail is the pattern's id. */
  'likePicture',
] as const;
export type ReasonCode = (typeof REASON_CODES)[number];

export interface Reason {
  code: ReasonCode;
  /** Fills the sentence's one placeholder. It can be page text, so it is untrusted. */
  detail?: string;
}

/** A block to hide, by its element's index in the snapshot. */
export interface Verdict {
  node: number;
  category: Category;
  reasons: Reason[];
}
