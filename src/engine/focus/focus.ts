import type { Context } from '../context';
import type { Genre } from '../genre/genre';
import { SENSITIVE_FIELD, type Guards } from '../guards';
import type { Model } from '../model/model';
import { predict } from '../model/predict';
import { read } from '../model/reading';
import type { Stopwatch } from '../phases';
import { segment } from '../segment/structure';
import { analyse, MEDIA } from '../signals/page';
import type { Size } from '../snapshot/layout';
import { withPictureText, type PictureEvidence } from './picture-text';
import { planFocus, type Plan } from './plan';
import { explainRepetition, weighRepetition } from './repeated-passages';

/** What Focus needs to know beyond the page's snapshot and layout. */
export interface FocusInput {
  guards: Guards;
  /** Modal layers that stay. */
  dialogs: number[];
  /** Of the passages on the site's other pages. */
  marksElsewhere: number[];
  pictures: PictureEvidence;
}

export interface FocusResult extends Plan {
  genre: Genre;
  /** Of this page's passages. */
  marks: number[];
}

/** All the rendered evidence that the plan uses: the pictures, frames, players and sensitive fields that show. */
export function renderedParts({ page, layout }: Context): Map<number, Size> {
  const rendered = new Map<number, Size>();
  for (let node = 0; node < page.size; node++) {
    const isWanted = page.traits[node] & MEDIA || SENSITIVE_FIELD.test(page.purpose[node]);
    const box = isWanted && page.media[node] + page.fields[node] > 0 ? layout.box(node) : null;
    if (box) rendered.set(node, { width: Math.round(box.width), height: Math.round(box.height) });
  }
  return rendered;
}

export function judgeFocus(
  context: Context,
  { guards, dialogs, marksElsewhere, pictures }: FocusInput,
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
    const limits = { guards, dialogs, rendered: renderedParts(context), pictures };
    const { verdicts, unread } = planFocus(reading, prediction, limits);
    return {
      verdicts: verdicts && explainRepetition(reading, repeated, verdicts),
      unread,
      genre: prediction.genre,
      marks,
    };
  });
}
