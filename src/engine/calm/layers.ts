import type { Context } from '../context';
import { Hint } from '../signals/names';
import { isPageRoot } from '../signals/page';
import { areaOf, coverOf, visibleBox, type Box } from '../snapshot/layout';
import { Trait } from '../snapshot/traits';
import { downwards } from '../snapshot/traverse';
import type { Meaning } from './features/words';

/** A layer that floats over the page, and shows. */
export interface Overlay {
  node: number;
  box: Box;
  /** `null` if it says too little to go by. */
  meaning: Meaning | null;
}

const FLOATING_HINTS =
  Hint.Overlay | Hint.Consent | Hint.Newsletter | Hint.Chat | Hint.Promo | Hint.Gate;
const HOLDS_NO_OVERLAY =
  Trait.Paragraph |
  Trait.Heading |
  Trait.Link |
  Trait.Code |
  Trait.Field |
  Trait.Editable |
  Trait.Button;
const NEAR_BODY = 3;

function floats({ page, layout }: Context, node: number, anchor: number): boolean {
  if (layout.isFixed(node) || page.traits[node] & Trait.Dialog) return true;
  if (page.parent[node] === anchor) return true;
  const named = page.hints[node] & FLOATING_HINTS;
  if (!named && (page.depth[node] > NEAR_BODY || page.words[node] > 200)) return false;
  const position = layout.position(node);
  // A sticky box in a column is part of the layout; only a bar across the window acts as an overlay.
  if (position === 'sticky') return (layout.box(node)?.width ?? 0) > 0.8 * layout.viewport.width;
  return position === 'absolute' && layout.paint(node).zIndex >= 100;
}

/** A layer that is the page itself, as in a web app or under a scroll lock. */
function isShell({ page, layout, documentWords }: Context, node: number, box: Box): boolean {
  if (page.tag[node] === 'main' || page.role[node] === 'main' || page.role[node] === 'application')
    return true;
  if (page.traitsBelow[node] & Trait.Dialog && page.words[node] < 0.9 * documentWords) return false;
  if (page.traits[node] & Trait.Dialog || layout.paint(node).tinted) return false;
  const holdsThePage = page.words[node] > 0.7 * documentWords && page.words[node] > 0;
  return holdsThePage && areaOf(box) > 0.6 * areaOf(layout.viewport);
}

function boxOfLayer(context: Context, node: number): Box | null {
  const { layout } = context;
  const box = visibleBox(layout, node);
  if (!box || isShell(context, node, box)) return null;
  const { showing, moving } = layout.paint(node);
  return showing && (moving || coverOf(box, layout.viewport) > 0) ? box : null;
}

/** Visits each layer that floats and shows, whatever its names. `visit` says whether to look for more inside it. */
export function forEachLayer(context: Context, visit: (node: number, box: Box) => boolean): void {
  const { page, layout } = context;
  // A fixed element with no size only pins its children to the window.
  let anchor = -2;
  downwards(page.size, (node) => {
    const traits = page.traits[node];
    if (traits & Trait.Concealed) return page.end[node];
    if (isPageRoot(page, node)) return node + 1;
    const isAsked =
      traits & (Trait.Container | Trait.Dialog) ||
      page.depth[node] <= NEAR_BODY ||
      page.hints[node] & FLOATING_HINTS;
    const box = isAsked && floats(context, node, anchor) && boxOfLayer(context, node);
    const looksInside = box ? visit(node, box) : true;
    if (isAsked && layout.isFixed(node) && !visibleBox(layout, node)) anchor = node;
    return looksInside && !(traits & HOLDS_NO_OVERLAY) ? node + 1 : page.end[node];
  });
}
