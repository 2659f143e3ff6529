/** Work that yields wherever it may be paused, so that a huge page never causes a long task. It yields a promise to wait for it. */
export type Work<Result = void> = Generator<Promise<unknown> | void, Result, void>;

const SLICE = 512;

/** Calls `visit` on consecutive ranges that cover 0 to `count`. */
export function* inSlices(
  count: number,
  visit: (from: number, to: number) => void,
  size: number = SLICE,
): Work {
  for (let from = 0; from < count; from += size) {
    visit(from, Math.min(count, from + size));
    yield;
  }
}

/** Visits every node but the root, children before their parents. */
export function* upwards(count: number, visit: (node: number) => void): Work {
  yield* inSlices(count - 1, (from, to) => {
    for (let step = from; step < to; step++) visit(count - 1 - step);
  });
}

/** Visits nodes in document order; `visit` returns the next one, so it can skip a subtree. */
export function* downwards(count: number, visit: (node: number) => number): Work {
  let node = 0;
  const advance = (): void => {
    for (let step = 0; step < SLICE / 4 && node < count; step++) node = visit(node);
  };
  while (node < count) {
    advance();
    yield;
  }
}

export function* waitFor<Value>(promise: Promise<Value>): Work<Value> {
  let value: Value | undefined;
  yield promise.then((result) => (value = result));
  return value as Value;
}

/** Runs work that waits for nothing to its end, without pausing. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
