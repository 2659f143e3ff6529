export const PHASES = [
  'capture',
  'segment',
  'signals',
  'judge',
  'apply',
  'watch',
  'memory',
] as const;
export type Phase = (typeof PHASES)[number];

/** Adds up the time that steps take, by phase. */
export class Stopwatch {
  readonly milliseconds: Record<Phase, number> = {
    capture: 0,
    segment: 0,
    signals: 0,
    judge: 0,
    apply: 0,
    watch: 0,
    memory: 0,
  };

  time<Result>(phase: Phase, step: () => Result): Result {
    const start = performance.now();
    const result = step();
    this.milliseconds[phase] += performance.now() - start;
    return result;
  }
}
