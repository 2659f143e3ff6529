import { lettersIn, lettersOnlyIn, type Digest } from '../read/digest';

/**
 * `reused` shows at once. `doubtful` stays hidden for a moment while the worker judges it, so that
 * a slot does not flash each time that it takes its next ad.
 */
export type Change = 'harmless' | 'doubtful' | 'reused';

export interface HiddenBlock {
  level: 'calm' | 'focus';
  /** The names that marked it as noise. */
  noiseNames: string[];
  /** There is something else to go by than what it holds: the site's memory, or that it floats unasked. */
  isKnown: boolean;
  /** It has a sibling like itself, as the rows of a list that recycles them do. */
  isRow: boolean;
}

/** As many as in "Advertisement: report this ad". */
const LABEL_LETTERS = 25;
const TICKER_LETTERS = 100;
const MOST = 0.8;

function classifyFocusChange(isRow: boolean, before: Digest, now: Digest): Change {
  const [gained, lost] = [lettersOnlyIn(now, before), lettersOnlyIn(before, now)];
  // A sidebar stays a sidebar while its teasers come and go, and a ticker a ticker.
  if (gained === 0 || (lost < MOST * lettersIn(before) && gained < MOST * lettersIn(now)))
    return 'harmless';
  return isRow ? 'reused' : gained > TICKER_LETTERS ? 'doubtful' : 'harmless';
}

/** What to make of the page's change to a hidden block, before anything is painted and so with no worker. */
export function classifyChange(
  { level, noiseNames, isKnown, isRow }: HiddenBlock,
  before: Digest,
  now: Digest,
): Change {
  if (level === 'focus') return classifyFocusChange(isRow, before, now);
  const [gained, lost] = [lettersOnlyIn(now, before), lettersOnlyIn(before, now)];
  const hasNewPictures = now.pictures !== '' && now.pictures !== before.pictures;
  const hasNewText = gained > 0 || (now.hasText && (!before.hasText || lost > 0));
  const holdsTheSame =
    !hasNewText && lost === 0 && now.pictures === before.pictures && now.parts === before.parts;
  if (holdsTheSame) return 'harmless';
  const isKept = (name: string): boolean => now.names.includes(name);
  if (noiseNames.some(isKept)) return 'doubtful';
  if (noiseNames.length > 0) return 'reused';
  if (isKnown && before.names.every(isKept)) return 'doubtful';
  const keepsLabel = before.words.length > 0 && lost === 0;
  const isNextAd = keepsLabel ? gained <= LABEL_LETTERS : !hasNewText && !hasNewPictures;
  return isNextAd ? 'doubtful' : 'reused';
}
