/** What asks the user for something that they did not come for. */
export const NAG_ROLES = [
  'newsletter',
  'join',
  'donate',
  'app',
  'promo',
  'survey',
  'push',
  'adblock',
  'signin',
  'proof',
  'follow',
  'chat',
] as const;
/** What a site really tells or asks its user. */
export const MESSAGE_ROLES = ['status', 'decision', 'gate', 'task', 'notice'] as const;
export const STAYING_ROLES = ['content', ...MESSAGE_ROLES] as const;

/** What words can tell, in the order of their weights. */
export const WORD_ROLES = [...STAYING_ROLES, 'consent', ...NAG_ROLES, 'ad', 'share'] as const;
/** One short line: "Advertisement", "Sponsored", or a title under which what looks like noise is the subject. */
export const LINE_ROLES = ['content', 'slotLabel', 'paidLabel', 'subject'] as const;
/** What names and addresses can tell. */
export const MARKUP_ROLES = ['content', 'ad', 'share', 'nag'] as const;
/** What the trees can tell of a block that is noise. Its words then say which nag it is. */
export const BLOCK_ROLES = [
  'ad',
  'sponsored',
  'share',
  'consent',
  'nag',
  'signin',
  'chat',
  'video',
] as const;

export type WordRole = (typeof WORD_ROLES)[number];
export type LineRole = (typeof LINE_ROLES)[number];
export type BlockRole = (typeof BLOCK_ROLES)[number];
export type NoiseRole = (typeof NAG_ROLES)[number] | Exclude<BlockRole, 'nag'>;
