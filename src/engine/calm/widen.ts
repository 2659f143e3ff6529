import type { Context } from '../context';
import type { Guards } from '../guards';
import { isCloseButton } from '../signals/close-button';
import { Hint } from '../signals/names';
import { isPageRoot } from '../signals/page';
import { childrenOf } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import { isFloating, type CalmVerdict } from '../verdict';

const CLOSE_BUTTON_SIDE = 60;
const MAX_LEFTOVERS = 8;

/** Whether an element that is left beside noise shows nothing worth keeping. */
function isLeftover({ page, layout }: Context, node: number): boolean {
  if (page.traits[node] & Trait.Concealed) return true;
  if (page.hintsBelow[node] & Hint.Loader || page.fields[node] > 0) return false;
  const isControl =
    page.traitsBelow[node] & (Trait.Link | Trait.Button) && page.runFrom[node] === page.runTo[node];
  if (!isCloseButton(page, node) && (page.words[node] > 0 || page.media[node] > 0 || isControl))
    return false;
  // A large empty box may carry a background picture, or be waiting for content.
  const box = layout.box(node);
  return !box || Math.min(box.width, box.height) <= CLOSE_BUTTON_SIDE;
}

function holdsOnlyNoise(context: Context, node: number, noise: Map<number, CalmVerdict>): boolean {
  const { page } = context;
  if (isPageRoot(page, node) || page.tag[node] === 'td' || page.tag[node] === 'main') return false;
  let words = 0;
  const others: number[] = [];
  for (let child = node + 1; child < page.end[node]; child = page.end[child]) {
    words += page.words[child];
    if (!noise.has(child) && (page.words[child] > 2 || others.push(child) > MAX_LEFTOVERS))
      return false;
  }
  return page.words[node] - words < 0.5 && others.every((child) => isLeftover(context, child));
}

/** A floated or positioned logo takes no room of its own, and would go under the next row with the box that it lies on. */
function holdsRoomForSibling(
  { page, layout }: Context,
  node: number,
  noise: Map<number, CalmVerdict>,
): boolean {
  const siblings = node > 0 ? childrenOf(page, page.parent[node]) : [];
  if (siblings.length > MAX_LEFTOVERS) return false;
  const own = layout.box(node);
  return siblings.some((other) => {
    const isContent =
      other !== node && !noise.has(other) && page.media[other] + page.words[other] > 0;
    const box = isContent && layout.box(other);
    return (
      own &&
      box &&
      box.width < own.width &&
      box.height > 0 &&
      box.x >= own.x &&
      box.x < own.x + own.width &&
      box.y >= own.y &&
      box.y + box.height <= own.y + own.height
    );
  });
}

function merge(node: number, parts: CalmVerdict[]): CalmVerdict {
  const richest = parts.reduce((best, part) =>
    part.reasons.length > best.reasons.length ? part : best,
  );
  const reasons = new Map(
    parts.flatMap((part) => part.reasons).map((reason) => [reason.code, reason]),
  );
  if (parts.some((part) => part.reasons.every(({ code }) => code !== 'emptySlot')))
    reasons.delete('emptySlot');
  return { ...richest, node, reasons: [...reasons.values()] };
}

/**
 * Moves each verdict up to the highest element that is all noise, so that no empty frame stays,
 * and drops verdicts that lie inside another. Of two on one node, the first wins.
 */
export function widen(context: Context, guards: Guards, verdicts: CalmVerdict[]): CalmVerdict[] {
  const { page } = context;
  const noise = new Map(verdicts.toReversed().map((verdict) => [verdict.node, verdict]));
  const pending = new Uint8Array(page.size);
  // An overlay's wrapper takes no space, and is often the place where the page opens its next dialog.
  for (const verdict of noise.values())
    if (verdict.node > 0 && !isFloating(verdict)) pending[page.parent[verdict.node]] = 1;
  for (let node = page.size - 1; node >= 0; node--) {
    if (!pending[node] || noise.has(node)) continue;
    const isEmptied = guards.allows(node) && holdsOnlyNoise(context, node, noise);
    if (isEmptied && context.layout.box(node) && !holdsRoomForSibling(context, node, noise)) {
      noise.set(
        node,
        merge(
          node,
          childrenOf(page, node).flatMap((child) => noise.get(child) ?? []),
        ),
      );
      if (node > 0) pending[page.parent[node]] = 1;
    }
  }
  let coveredUntil = 0;
  return [...noise.values()]
    .sort((a, b) => a.node - b.node)
    .filter(({ node }) => {
      if (node < coveredUntil) return false;
      coveredUntil = page.end[node];
      return true;
    });
}
