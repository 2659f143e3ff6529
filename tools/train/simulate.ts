import { join } from 'node:path';
import { runnerImport } from 'vite';
import { Calm } from '../../src/engine/calm/calm';
import type { Detector } from '../../src/engine/detector';
import { planFocus } from '../../src/engine/focus/plan';
import { findGuards, NO_ATTENTION, type Guards } from '../../src/engine/guards';
import type { Prediction } from '../../src/engine/model/predict';
import { read, type Reading } from '../../src/engine/model/reading';
import { segment } from '../../src/engine/segment/structure';
import { analyse } from '../../src/engine/signals/page';
import { unstyledLayout } from '../../src/engine/snapshot/unstyled-layout';
import type { Verdict } from '../../src/engine/verdict';
import { PROJECT_ROOT } from '../browser/extension';
import { tokenise } from '../data/score';
import type { StoredCapture } from './capture-in-page';

// Only the bundler can list the detectors.
const { DETECTORS } = (
  await runnerImport<{ DETECTORS: Detector[] }>(
    join(PROJECT_ROOT, 'src/engine/shipped-detectors.ts'),
  )
).module;

/** A stored page, ready to be cleaned in Node. */
export interface Simulation {
  guards: Guards;
  reading: Reading;
  calm: Verdict[];
  /** The tokens of each text run; none for a run that does not show. */
  shownTokens: string[][];
}

export function simulate({ snapshot, shown }: StoredCapture): Simulation {
  const page = analyse(snapshot);
  const layout = unstyledLayout((node) => shown[node] === 1);
  const guards = findGuards(page, NO_ATTENTION);
  const calm = new Calm({ page, layout, documentWords: page.words[0] }, guards, DETECTORS);
  const shownTokens = page.runs.map((text, run) =>
    shown[page.runParent[run]] ? tokenise(text) : [],
  );
  return {
    guards,
    reading: read(page, segment(page)),
    calm: guards.enforce(calm.judge().verdicts),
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

/** The text that Focus would leave, given each leaf's score. */
export function tokensInFocus(simulation: Simulation, prediction: Prediction): string[] {
  const limits = { guards: simulation.guards, dialogs: [], rendered: new Map() };
  const focus = planFocus(simulation.reading, prediction, limits).verdicts;
  return tokensLeft(simulation, [...simulation.calm, ...(focus ?? [])]);
}
