import type { CleaningCost, Phase } from '../../protocol/report';
import type { Work } from '../../engine/slices';

/** Adds up the main-thread time that cleaning takes, leaving out the pauses between slices. */
export class Meter {
  readonly cost: CleaningCost = {
    milliseconds: { capture: 0, segment: 0, signals: 0, judge: 0, apply: 0, watch: 0, memory: 0 },
    nodesVisited: 0,
    passes: 0,
  };

  timeNow<Result>(phase: Phase, step: () => Result): Result {
    const start = performance.now();
    const result = step();
    this.cost.milliseconds[phase] += performance.now() - start;
    return result;
  }

  *time<Result>(phase: Phase, work: Work<Result>): Work<Result> {
    for (;;) {
      const step = this.timeNow(phase, () => work.next());
      if (step.done) return step.value;
      yield step.value;
    }
  }
}
