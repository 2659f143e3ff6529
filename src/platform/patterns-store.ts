import browser from 'webextension-polyfill';
import { PATTERNS_KEY } from '../core/pixels/key';
import { parsePatterns, PATTERNS_VERSION, type Pattern } from '../core/pixels/pattern';

/** A private window starts from the stored patterns, and keeps its changes in memory. */
export async function loadPatterns(isPrivate: boolean): Promise<Pattern[]> {
  const own = isPrivate
    ? (await browser.storage.session.get(PATTERNS_KEY))[PATTERNS_KEY]
    : undefined;
  return parsePatterns(own ?? (await browser.storage.local.get(PATTERNS_KEY))[PATTERNS_KEY]);
}

export function storedPatterns(patterns: Pattern[]): Record<string, unknown> {
  return { [PATTERNS_KEY]: { version: PATTERNS_VERSION, patterns } };
}
