import { Calm } from '../../src/engine/calm/calm';
import { standingLayers } from '../../src/engine/calm/overlays';
import type { Essentials } from '../../src/engine/focus/essentials';
import { renderedParts } from '../../src/engine/focus/rendered';
import { planFocus } from '../../src/engine/focus/plan';
import { findGuards, NO_ATTENTION, type Guards } from '../../src/engine/guards';
import type { Prediction } from '../../src/engine/model/predict';
import { read, type Reading } from '../../src/engine/model/reading';
import { segment } from '../../src/engine/segment/structure';
import { analyse } from '../../src/engine/signals/page';
import type { Layout } from '../../src/engine/snapshot/layout';
import { contains, type Snapshot } from '../../src/engine/snapshot/snapshot';
import { CALM_MODEL } from '../../src/engine/testing/calm-model';
import type { Verdict } from '../../src/engine/verdict';
import { tokenise } from '../data/score';

export interface StoredCapture {
  snapshot: Snapshot;
  /** Per node: 1 if its own text shows, and so counts in the score. */
  shown: number[];
}

/** A stored page, ready to be cleaned in Node. */
export interface Simulation {
  guards: Guards;
  layout: Layout;
  reading: Reading;
  calm: Verdict[];
  dialogs: number[];
  /** The tokens of each text run; none for a run that does not show. */
  shownTokens: string[][];
}

export function simulate({ snapshot, shown }: StoredCapture, layout: Layout): Simulation {
  const page = analyse(snapshot);
  const guards = findGuards(page, NO_ATTENTION);
  const calm = new Calm(
    { page, layout, documentWords: page.words[0], mayBeApp: false },
    guards,
    CALM_MODEL,
  );
  const shownTokens = page.runs.map((text, run) =>
    shown[page.runParent[run]] ? tokenise(text) : [],
  );
  const found = calm.judge();
  return {
    guards,
    layout,
    reading: read(page, segment(page)),
    calm: guards.enforce(found.verdicts),
    dialogs: standingLayers(layout, found),
    shownTokens,
  };
}

export function tokensLeft(
  { reading: { page }, shownTokens }: Simulation,
  hidden: Verdict[],
): string[] {
  const gone = new Uint8Array(shownTokens.length);
  for (const { node } of hidden) gone.fill(1, page.runFrom[node], page.runTo[node]);
  return shownTokens.flatMap((tokens, run) => (gone[run] ? [] : tokens));
}

/** What Calm and Focus would hide, given each leaf's score. */
export function hiddenInFocus(
  { reading, guards, layout, calm, dialogs }: Simulation,
  prediction: Prediction,
  essentials?: Essentials,
): Verdict[] {
  const { page } = reading;
  const rendered = renderedParts({ page, layout, documentWords: 0, mayBeApp: false }, (node) =>
    calm.some((verdict) => contains(page, verdict.node, node)),
  );
  const limits = { guards, dialogs, rendered, viewport: layout.viewport };
  return [...calm, ...(planFocus(reading, prediction, limits, essentials).verdicts ?? [])];
}
