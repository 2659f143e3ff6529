import * as v from 'valibot';
import type { Contents } from '../engine/describe/description';
import type { BlockSignals } from '../engine/focus/inspect';
import type { Genre } from '../engine/genre/genre';
import type { Judgement } from '../engine/judgement';
import type { Questions } from '../engine/snapshot/measured-layout';
import type { Tokens } from '../engine/snapshot/tokens';
import { CATEGORIES } from '../engine/verdict';
import { message } from './message';

const [text, number, boolean] = [v.string(), v.number(), v.boolean()];
const nodes = v.array(number);
// One plain loop, because a large page has a million.
const tokens = v.custom<Tokens>(
  (value) =>
    Array.isArray(value) &&
    value.every((token) => typeof token === 'string' || typeof token === 'number'),
);
const meta = v.object({
  url: text,
  title: text,
  description: text,
  keywords: text,
  type: text,
  linkedData: v.array(text),
});

const tree = v.object({
  tokens,
  ancestors: v.array(v.object({ tag: text, names: text })),
  /** For a large tree, whose first `length` tokens came before. */
  upload: v.optional(v.object({ id: number, length: number })),
});
export type SentTree = v.InferOutput<typeof tree>;

const brief = v.object({
  attention: v.object({ chosen: nodes, touched: nodes, focused: nodes }),
  documentWords: number,
  mayBeApp: boolean,
  followsClick: boolean,
  wasHidden: boolean,
  spared: v.array(v.picklist(CATEGORIES)),
  focus: v.nullable(
    v.object({
      marksElsewhere: v.array(number),
      hidden: nodes,
      kept: nodes,
      pictures: v.array(v.tuple([number, number])),
      loadingPictures: nodes,
      isSaving: boolean,
    }),
  ),
});

const paint = v.object({
  position: text,
  zIndex: number,
  ...v.entriesFromList(['showing', 'tinted', 'moving', 'takesClicks'], boolean),
});
const decoration = v.object({
  text,
  ...v.entriesFromList(['hasPicture', 'isBoxed', 'isInvisible'], boolean),
});
const measurements = v.object({
  viewport: v.object({ width: number, height: number }),
  scroll: v.object({ x: number, y: number }),
  boxes: v.array(v.tuple([number, number, number, number, number])),
  paints: v.array(v.tuple([number, paint])),
  decorations: v.array(v.tuple([number, decoration])),
});

/** Each list has an entry for each tree, and a tree that needs nothing more has no questions. */
export type Step = { questions: (Questions | null)[] } | { judgements: Judgement[] };

/** To the worker's engine, from a page or from the dashboard as it saves a section. */
export const ENGINE_MESSAGES = {
  upload: message({ id: number, tokens }).replying(),
  judge: message({
    pass: number,
    meta,
    trees: v.array(v.object({ tree, brief })),
  }).replying<Step>(),
  measured: message({
    pass: number,
    measurements: v.array(v.nullable(measurements)),
  }).replying<Step>(),
  describe: message({ meta, trees: v.array(tree) }).replying<Contents[]>(),
  'find-genre': message({ meta, tree }).replying<Genre>(),
  inspect: message({ meta, tree, removed: nodes }).replying<BlockSignals[]>(),
};
