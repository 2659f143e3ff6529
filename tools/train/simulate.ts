import { judgeCalm } from '../../src/engine/calm/calm';
import type { Scene } from '../../src/engine/context';
import { planFocus } from '../../src/engine/focus/plan';
import { findGuards, NO_ATTENTION } from '../../src/engine/guards';
import type { Prediction } from '../../src/engine/model/predict';
import { read, type Reading } from '../../src/engine/model/reading';
import { segment } from '../../src/engine/segment/structure';
import { analyse } from '../../src/engine/signals/page';
import { finish } from '../../src/engine/slices';
import { unstyledLayout } from '../../src/engine/snapshot/unstyled-layout';
import type { Verdict } from '../../src/engine/verdict';
import { tokenise } from '../data/score';
import type { StoredCapture } from './capture-in-page';

/** A stored page, ready to be cleaned in Node. */
export interface Simulation {
  scene: Scene;
  reading: Reading;
  calm: Verdict[];
  /** The tokens of each text run; none for a run that does not show. */
  shownTokens: string[][];
}

export function simulate({ snapshot, shown }: StoredCapture): Simulation {
  const page = finish(analyse(snapshot));
  const scene: Scene = {
    page,
    layout: unstyledLayout((node) => shown[node] === 1),
    guards: finish(findGuards(page, NO_ATTENTION)),
    documentWords: page.words[0],
  };
  const shownTokens = page.runs.map((text, run) =>
    shown[page.runParent[run]] ? tokenise(text) : [],
  );
  return {
    scene,
    reading: finish(read(page, finish(segment(page)))),
    calm: finish(judgeCalm(scene)).verdicts,
    shownTokens,
  };
}

export function tokensLeft(
  { scene: { page }, shownTokens }: Simulation,
  hidden: Verdict[],
): string[] {
  const gone = new Uint8Array(shownTokens.length);
  for (const { node } of hidden) gone.fill(1, page.runFrom[node], page.runTo[node]);
  return shownTokens.flatMap((tokens, run) => (gone[run] ? [] : tokens));
}

/** The text that Focus would leave, given each leaf's score. */
export function tokensInFocus(simulation: Simulation, prediction: Prediction): string[] {
  const limits = { guards: simulation.scene.guards, dialogs: [], rendered: new Map() };
  const focus = finish(planFocus(simulation.reading, prediction, limits)).verdicts;
  return tokensLeft(simulation, [...simulation.calm, ...(focus ?? [])]);
}
