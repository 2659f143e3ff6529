export const PATTERNS_KEY = 'pictures';
