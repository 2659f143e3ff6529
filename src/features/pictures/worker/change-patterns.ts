import { writeChoices } from '../../../storage/choice-store';
import type { Pattern } from '../../../storage/pictures/pattern';
import { loadPatterns, storedPatterns } from '../../../storage/pictures/store';
import { serially } from '../../../storage/serial';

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
