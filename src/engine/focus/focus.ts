import type { Genre } from '../genre/genre';
import { findGuards, type Attention } from '../guards';
import type { Model } from '../model/model';
import { predict } from '../model/predict';
import { read } from '../model/reading';
import type { Phase } from '../../protocol/report';
import { segment } from '../segment/structure';
import { analyse } from '../signals/page';
import { finish, type Work } from '../slices';
import type { Snapshot } from '../snapshot/snapshot';
import { inspectBlocks, type BlockSignals } from './inspect';
import { withPictureText, type PictureEvidence } from './picture-text';
import { planFocus, type Plan } from './plan';
import { explainRepetition, weighRepetition } from './repeated-passages';

/** What Focus needs to know of the live page, beyond its snapshot. */
export interface FocusContext {
  attention: Attention;
  /** Modal layers that stay. */
  dialogs: number[];
  /** Node, width and height of each rendered picture, frame, player and field. */
  sizes: [number, number, number][];
  /** Of the passages on the site's other pages. */
  marksElsewhere: number[];
  pictures?: PictureEvidence;
  /** For the X-ray: the removed nodes. */
  inspected?: number[];
}

export interface FocusResult extends Plan {
  genre: Genre;
  /** Of this page's passages. */
  marks: number[];
  /** If the context named `inspected` nodes. */
  signals?: BlockSignals[];
  milliseconds: Partial<Record<Phase, number>>;
}

export function judgeFocus(
  snapshot: Snapshot,
  { attention, dialogs, sizes, marksElsewhere, pictures, inspected }: FocusContext,
  model: Model,
): FocusResult {
  const milliseconds: FocusResult['milliseconds'] = {};
  const timed = <Result>(phase: Phase, work: Work<Result>): Result => {
    const start = performance.now();
    const result = finish(work);
    milliseconds[phase] = (milliseconds[phase] ?? 0) + performance.now() - start;
    return result;
  };
  const page = timed('signals', analyse(withPictureText(snapshot, pictures?.read ?? [])));
  const reading = timed('signals', read(page, timed('segment', segment(page))));
  const alone = timed('judge', predict(reading, model));
  const { prediction, marks, repeated } = weighRepetition(reading, alone, marksElsewhere);
  const guards = timed('judge', findGuards(page, attention));
  const rendered = new Map(sizes.map(([node, width, height]) => [node, { width, height }]));
  const { verdicts, unread } = timed(
    'judge',
    planFocus(reading, prediction, { guards, dialogs, rendered, pictures }),
  );
  return {
    verdicts: verdicts && explainRepetition(reading, repeated, verdicts),
    unread,
    genre: prediction.genre,
    marks,
    signals: inspected && inspectBlocks(reading, prediction.scores, inspected),
    milliseconds,
  };
}
