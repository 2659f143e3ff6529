import browser from 'webextension-polyfill';
import { PATTERNS_KEY } from '../../core/pixels/key';
import type { Pattern } from '../../core/pixels/pattern';
import { loadPatterns, storedPatterns } from '../../platform/patterns-store';
import { serially } from '../serial';

export function changePatterns(
  isPrivate: boolean,
  change: (patterns: Pattern[]) => Pattern[],
): Promise<void> {
  return serially(async () => {
    const patterns = change(await loadPatterns(isPrivate));
    if (isPrivate) await browser.storage.session.set(storedPatterns(patterns));
    else if (patterns.length === 0) await browser.storage.local.remove(PATTERNS_KEY);
    else await browser.storage.local.set(storedPatterns(patterns));
  });
}

export function forgetPattern(id: string, isPrivate: boolean): Promise<void> {
  return changePatterns(isPrivate, (patterns) => patterns.filter((own) => own.id !== id));
}
