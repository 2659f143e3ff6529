import { PHASES, Stopwatch, type Phase } from '../../engine/phases';
import type { CleaningCost } from '../../protocol/report';

/** What cleaning has cost, on the page and in the worker, leaving out all waiting. */
export class Meter extends Stopwatch implements CleaningCost {
  nodesVisited = 0;
  passes = 0;

  get total(): number {
    return PHASES.reduce((sum, phase) => sum + this.milliseconds[phase], 0);
  }

  add(milliseconds: Record<Phase, number>): void {
    for (const phase of PHASES) this.milliseconds[phase] += milliseconds[phase];
  }
}
