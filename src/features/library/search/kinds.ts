export const KINDS = ['web', 'news', 'images'] as const;
export type Kind = (typeof KINDS)[number];
export const RESULTS_PER_STEP = 10;
