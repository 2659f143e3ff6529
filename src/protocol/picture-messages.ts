import type { PatternShape } from '../storage/pictures/pattern';
import type { Box, Size } from '../engine/snapshot/layout';
import type { PackedSample, Purpose } from '../features/pictures/sample-picture';

/** Its size is the picture's own. */
export interface PictureQuestion extends Size {
  purpose: Purpose;
  /** Its pixels or, where the browser withholds them, its place on the screen in units of the window's width. */
  source: { sample: PackedSample } | { onScreen: Box };
}

/** Words of running text in what was read, or the id of the pattern that it matches. */
export interface PictureAnswer {
  words: number;
  pattern: string | null;
}

export type PatternsAnswer = { patterns: PatternShape[] } | { error: string };

/** Content script to worker. The pixels of another origin never come back to the page. */
export type PictureRequest =
  /** Answered with a `PatternsAnswer`. */
  | { type: 'read-patterns' }
  /** Answered with a `PictureAnswer` for each. */
  | { type: 'judge-pictures'; pictures: PictureQuestion[] }
  /** Answered with its pattern's `id`, and whether that `isNew`. */
  | { type: 'learn-picture'; picture: PictureQuestion; label: string }
  | { type: 'forget-picture'; id: string };
