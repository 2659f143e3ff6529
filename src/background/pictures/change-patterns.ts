import type { Pattern } from '../../core/pixels/pattern';
import { writeChoices } from '../../platform/choice-store';
import { loadPatterns, storedPatterns } from '../../platform/patterns-store';
import { serially } from '../serial';

export function changePatterns(
  isPrivate: boolean,
  change: (patterns: Pattern[]) => Pattern[],
): Promise<void> {
  return serially(async () => {
    const patterns = change(await loadPatterns(isPrivate));
    await writeChoices(storedPatterns(patterns), patterns.length === 0, isPrivate);
  });
}

export function forgetPattern(id: string, isPrivate: boolean): Promise<void> {
  return changePatterns(isPrivate, (patterns) => patterns.filter((own) => own.id !== id));
}
