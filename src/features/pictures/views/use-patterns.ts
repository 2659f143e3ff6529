import { PATTERNS_KEY } from '../../../storage/pictures/key';
import { parsePatterns, type Pattern } from '../../../storage/pictures/pattern';
import { useStored } from '../../../ui/use-stored';

/** The hidden pictures, or why they cannot be read. `null` until loaded. */
export function usePatterns(
  onError: (error: unknown) => void,
): { patterns: Pattern[]; error: string | undefined } | null {
  // The whole key is the prefix, so its one entry has no name.
  const stored = useStored(PATTERNS_KEY, (_, value) => parsePatterns(value), onError);
  return stored && { patterns: stored.values[''] ?? [], error: stored.errors[''] };
}
