import { isPageRoot, type Page } from '../signals/page';
import { downwards, upwards } from '../snapshot/traverse';

export interface Choices {
  /** What hiding a node whole gains, in words; `null` for one that there is no reason to hide. */
  gainOf(node: number): number | null;
  isWhole(node: number): boolean;
}

/** The elements whose hiding gains most, over the whole tree at once. `kept` stay, with what is inside them. */
export function chooseHidden(page: Page, choices: Choices, kept: number[]): number[] {
  const stays = new Uint8Array(page.size);
  for (const essential of kept) {
    for (let node = page.parent[essential]; node >= 0 && !stays[node]; node = page.parent[node])
      stays[node] = 1;
    stays.fill(1, essential, page.end[essential]);
  }
  const gainBelow = new Float64Array(page.size);
  const [hide, whole] = [new Uint8Array(page.size), new Uint8Array(page.size)];
  upwards(page.size, (node) => {
    whole[node] = Number(choices.isWhole(node));
    let best = whole[node] ? 0 : gainBelow[node];
    const own = stays[node] || isPageRoot(page, node) ? null : choices.gainOf(node);
    if (own !== null && own >= best - 1e-6) [hide[node], best] = [1, own];
    gainBelow[page.parent[node]] += best;
  });
  const hidden: number[] = [];
  downwards(page.size, (node) => {
    if (hide[node]) hidden.push(node);
    return hide[node] || whole[node] ? page.end[node] : node + 1;
  });
  return hidden;
}
