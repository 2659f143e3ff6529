import type { Context } from '../context';
import type { Genre } from '../genre/genre';
import type { Guards } from '../guards';
import type { Model } from '../model/model';
import { predict } from '../model/predict';
import { read } from '../model/reading';
import type { Stopwatch } from '../phases';
import { segment } from '../segment/structure';
import { analyse } from '../signals/page';
import type { Category } from '../verdict';
import { withPictureText, type PictureEvidence } from './picture-text';
import { planFocus, type Plan } from './plan';
import { renderedParts } from './rendered';
import { explainRepetition, weighRepetition } from './repeated-passages';

/** What Focus needs to know beyond the page's snapshot and layout. */
export interface FocusInput {
  guards: Guards;
  /** Modal layers that stay. */
  dialogs: number[];
  /** Per node, 1 in what Calm hides. */
  inNoise: Uint8Array;
  /** The categories that are switched off. */
  spared: Category[];
  /** Of the passages on the site's other pages. */
  marksElsewhere: number[];
  pictures: PictureEvidence;
}

export interface FocusResult extends Plan {
  genre: Genre;
  /** Of this page's passages. */
  marks: number[];
}

export function judgeFocus(
  context: Context,
  { guards, dialogs, inNoise, spared, marksElsewhere, pictures }: FocusInput,
  model: Model,
  stopwatch: Stopwatch,
): FocusResult {
  const withText = withPictureText(context.page, pictures.read);
  // Only a picture of text changes the counts.
  const page =
    withText === context.page ? context.page : stopwatch.time('signals', () => analyse(withText));
  const structure = stopwatch.time('segment', () => segment(page));
  const reading = stopwatch.time('signals', () => read(page, structure));
  return stopwatch.time('judge', () => {
    const alone = predict(reading, model);
    const { prediction, marks, repeated } = weighRepetition(reading, alone, marksElsewhere);
    const { viewport } = context.layout;
    const rendered = renderedParts(context, (node) => inNoise[node] > 0);
    const limits = { guards, dialogs, rendered, viewport, pictures, spared };
    const { verdicts, unread, isApp } = planFocus(reading, prediction, limits);
    return {
      verdicts: verdicts && explainRepetition(reading, repeated, verdicts),
      unread,
      isApp,
      genre: prediction.genre,
      marks,
    };
  });
}
