import { lettersIn, lettersOnlyIn, type Digest } from '../read/digest';

/**
 * `reused` shows at once. `doubtful` stays hidden for a moment while the worker judges it, so that
 * a slot does not flash each time that it takes its next ad.
 */
export type Change = 'harmless' | 'doubtful' | 'reused';

export interface HiddenBlock {
  level: 'calm' | 'focus';
  /** There is more to go by than what it holds: its names, the site's memory, or that it floats unasked. */
  isMarked: boolean;
  /** It has a sibling like itself, as the rows of a list that recycles them do. */
  isRow: boolean;
}

/** As many as in "Advertisement: report this ad". */
const LABEL_LETTERS = 25;
const TICKER_LETTERS = 100;
const MOST = 0.8;

/** What to make of the page's change to a hidden block, before anything is painted and so with no worker. */
export function classifyChange(
  { level, isMarked, isRow }: HiddenBlock,
  before: Digest,
  now: Digest,
): Change {
  const [gained, lost] = [lettersOnlyIn(now, before), lettersOnlyIn(before, now)];
  const hasNewPictures = now.pictures !== '' && now.pictures !== before.pictures;
  const hasNewParts = now.parts !== '' && now.parts !== before.parts;
  if (gained === 0 && !hasNewPictures && !hasNewParts) return 'harmless';
  if (level === 'focus') {
    // A sidebar stays a sidebar while its teasers come and go, and a ticker a ticker.
    if (gained === 0 || (lost < MOST * lettersIn(before) && gained < MOST * lettersIn(now)))
      return 'harmless';
    return isRow ? 'reused' : gained > TICKER_LETTERS ? 'doubtful' : 'harmless';
  }
  if (isMarked && before.names.every((name) => now.names.includes(name))) return 'doubtful';
  const keepsLabel = before.words.length > 0 && lost === 0;
  const isNextAd = keepsLabel ? gained <= LABEL_LETTERS : gained === 0 && !hasNewPictures;
  return isNextAd ? 'doubtful' : 'reused';
}
