/** Visits every node but the root, children before their parents. */
export function upwards(count: number, visit: (node: number) => void): void {
  for (let node = count - 1; node > 0; node--) visit(node);
}

/** Visits nodes in document order; `visit` returns the next one, so it can skip a subtree. */
export function downwards(count: number, visit: (node: number) => number): void {
  for (let node = 0; node < count;) node = visit(node);
}
