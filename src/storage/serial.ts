let last: Promise<unknown> = Promise.resolve();

/** Storage has no transactions, so each read-modify-write waits for the one before it. */
export function serially<Result>(task: () => Promise<Result>): Promise<Result> {
  const result = last.then(task);
  last = result.catch(() => undefined);
  return result;
}
