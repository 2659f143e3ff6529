import type { CleaningCost, Phase } from '../../core/report/report';
import type { Work } from '../../core/slices';

/** Adds up the main-thread time that cleaning takes, leaving out the pauses between slices. */
export class Meter {
  readonly cost: CleaningCost = {
    milliseconds: { capture: 0, segment: 0, signals: 0, judge: 0, apply: 0, watch: 0 },
    nodesVisited: 0,
    passes: 0,
  };

  *time<Result>(phase: Phase, work: Work<Result>): Work<Result> {
    for (;;) {
      const start = performance.now();
      const step = work.next();
      this.cost.milliseconds[phase] += performance.now() - start;
      if (step.done) return step.value;
      yield step.value;
    }
  }
}
