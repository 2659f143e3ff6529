export const LEVELS = ['off', 'calm', 'focus'] as const;
export type Level = (typeof LEVELS)[number];
export type ActiveLevel = Exclude<Level, 'off'>;
