import type messages from '../../public/_locales/en/messages.json';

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
export const CATEGORIES_BY_LEVEL = [
  ['calm', CALM_CATEGORIES],
  ['focus', FOCUS_CATEGORIES],
] as const;
export const SWITCHABLE_CATEGORIES = [...CALM_CATEGORIES, ...FOCUS_CATEGORIES] as const;
/** `custom` is what the user's own rules hide. */
export const CATEGORIES = [...SWITCHABLE_CATEGORIES, 'custom'] as const;
export type SwitchableCategory = (typeof SWITCHABLE_CATEGORIES)[number];
export type Category = (typeof CATEGORIES)[number];

export function isFocusCategory(category: Category): boolean {
  return FOCUS_CATEGORIES.some((own) => own === category);
}

export function isAdCategory(category: Category): boolean {
  return category === 'ad' || category === 'sponsored';
}

type CodeOf<Key> = Key extends `reason_${infer Code}` ? Code : never;
/** A code is declared by its sentence in `_locales`, under `reason_<code>`. */
export type ReasonCode = CodeOf<keyof typeof messages>;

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

/** How the page treats a kind of noise. */
export interface Policy {
  /** Its place on the site is learned, and hidden at once on later visits. */
  remembered: boolean;
  /** As an overlay it may lock the page, which is then freed when it goes. */
  locksPage: boolean;
  /** It stays if it appears in answer to the user's click or key. */
  requestable: boolean;
}

export interface CalmVerdict extends Verdict {
  policy: Policy;
}

export function isFloating({ reasons }: Pick<Verdict, 'reasons'>): boolean {
  return reasons.some(({ code }) => code === 'floats');
}

/** Says why a block that was hidden has been brought back. */
export function isKeptReason({ code }: Reason): boolean {
  return code.startsWith('keptFor');
}
