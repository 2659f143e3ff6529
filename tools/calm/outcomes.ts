// What Calm would do to a recorded page, and how that compares with its labels.
import { Calm } from '../../src/engine/calm/calm';
import type { CalmModel } from '../../src/engine/calm/model';
import type { Context } from '../../src/engine/context';
import { findGuards, NO_ATTENTION } from '../../src/engine/guards';
import { areaOf } from '../../src/engine/snapshot/layout';
import { contains } from '../../src/engine/snapshot/snapshot';
import type { CalmVerdict } from '../../src/engine/verdict';
import { contentKept, scoreTokens, tokenise } from '../data/score';
import type { Recorded } from './recorded';

const MIN_LISTED_AREA = 3000;

export function verdictsOf(context: Context, model: CalmModel): CalmVerdict[] {
  const guards = findGuards(context.page, NO_ATTENTION);
  return guards.enforce(new Calm(context, guards, model).judge().verdicts);
}

/** Whether a block lies in a hidden one, or is left with nothing to show. */
export function isGone({ page }: Context, verdicts: CalmVerdict[], node: number): boolean {
  const inside = verdicts.filter((own) => contains(page, node, own.node));
  const left = (counts: ArrayLike<number>): number =>
    inside.reduce((rest, own) => rest - counts[own.node], counts[node]);
  return (
    verdicts.some((own) => contains(page, own.node, node)) ||
    (inside.length > 0 && left(page.words) + left(page.media) < 0.5)
  );
}

/** The visible, outermost blocks that the lists hide. */
export function listedBlocks({ rendered, context: { page, layout } }: Recorded): number[] {
  const nodes = rendered.listed.flatMap(([node, , isVisible]) => {
    const box = layout.box(node);
    return isVisible && box && areaOf(box) > MIN_LISTED_AREA ? node : [];
  });
  return [...new Set(nodes)].filter(
    (node) => !nodes.some((outer) => outer !== node && contains(page, outer, node)),
  );
}

/** `null` where the main text is not known, or never showed. */
export function keptOf(
  { source, rendered, context: { page } }: Recorded,
  verdicts: CalmVerdict[],
): number | null {
  const wanted = tokenise(source.mainText);
  if (wanted.length === 0) return null;
  const shown = page.runs.map((text, run) =>
    rendered.shown[page.runParent[run]] ? tokenise(text) : [],
  );
  const left = shown.filter(
    (_, run) => !verdicts.some(({ node }) => contains(page, node, page.runParent[run])),
  );
  return contentKept(scoreTokens(shown.flat(), wanted), scoreTokens(left.flat(), wanted));
}
