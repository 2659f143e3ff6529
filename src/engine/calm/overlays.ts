import { Hint } from '../signals/names';
import { climb, isPageRoot, type Page } from '../signals/page';
import { downwards, type Work } from '../slices';
import { coverOf, visibleBox, type Box } from '../snapshot/layout';
import { findIn } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import type { Verdict } from '../verdict';
import { topicOf } from './overlay-topic';
import type { Scene } from '../context';

export interface Overlays {
  verdicts: Verdict[];
  /** Empty layers over the whole window. They go only together with an overlay. */
  backdrops: number[];
  /** Modal layers that stay. While one shows, the page's backdrops and locks are left as they are. */
  dialogs: number[];
  /** Paywalls, age gates and CAPTCHAs, of which no part is hidden. */
  gates: number[];
  /** Floating frames with no words around them: what they are depends on what is inside. */
  silentFrames: number[];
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
const FULL_COVER = 0.9;
const NEAR_BODY = 3;

function floats(
  { page, layout }: Scene,
  node: number,
  flow: 'fixed' | 'normal',
  anchor: number,
): boolean {
  if (flow === 'fixed' || page.traits[node] & Trait.Dialog) return true;
  if (page.parent[node] === anchor) return true;
  const named = page.hints[node] & FLOATING_HINTS;
  if (!named && (page.depth[node] > NEAR_BODY || page.words[node] > 200)) return false;
  const { position, zIndex } = layout.paint(node);
  // A sticky box in a column is part of the layout; only a bar across the window acts as an overlay.
  if (position === 'sticky') return (layout.box(node)?.width ?? 0) > 0.8 * layout.viewport.width;
  return position === 'absolute' && zIndex >= 100;
}

/** A layer that is the page itself, as in a web app or under a scroll lock. */
function isShell(scene: Scene, node: number, box: Box): boolean {
  const { page, layout } = scene;
  if (page.tag[node] === 'main' || page.role[node] === 'main' || page.role[node] === 'application')
    return true;
  if (page.traitsBelow[node] & Trait.Dialog && page.words[node] < 0.9 * scene.documentWords)
    return false;
  if (page.traits[node] & Trait.Dialog || layout.paint(node).tinted) return false;
  const holdsThePage = page.words[node] > 0.7 * scene.documentWords && page.words[node] > 0;
  return (
    holdsThePage && box.width * box.height > 0.6 * layout.viewport.width * layout.viewport.height
  );
}

function isEmpty(page: Page, node: number): boolean {
  return page.words[node] === 0 && page.media[node] + page.fields[node] + page.links[node] === 0;
}

function isModal({ page, layout }: Scene, node: number, box: Box): boolean {
  const { width, height } = layout.viewport;
  const overCentre =
    box.x < width / 2 &&
    box.x + box.width > width / 2 &&
    box.y < height / 2 &&
    box.y + box.height > height / 2;
  return (
    overCentre ||
    (page.traitsBelow[node] & Trait.Dialog) !== 0 ||
    (box.height > 0.9 * height && box.width > 280 && layout.paint(node).zIndex >= 100)
  );
}

/** Judges one floating layer, and says whether its inside still needs a look. */
function judgeLayer(scene: Scene, node: number, found: Overlays): boolean {
  const { page, layout, guards } = scene;
  const box = visibleBox(layout, node);
  if (!box || isShell(scene, node, box)) return true;
  const paint = layout.paint(node);
  const cover = coverOf(box, layout.viewport);
  if (!paint.showing || (cover === 0 && !paint.moving)) return true;
  if (isEmpty(page, node) && cover >= FULL_COVER) {
    if (paint.zIndex >= 0 && (paint.tinted || (paint.takesClicks && paint.zIndex > 0)))
      found.backdrops.push(node);
    return false;
  }
  // A see-through layer that lets clicks pass only positions its children.
  const isHolder = cover >= FULL_COVER && !paint.takesClicks && !paint.tinted;
  const topic = topicOf(page, node, box, layout.viewport);
  if (topic !== null && topic !== 'gate' && guards.allowsHidingOverlay(node)) {
    found.verdicts.push({
      node,
      category: topic.category,
      reasons: [{ code: topic.code }, { code: 'floats' }],
    });
    return false;
  }
  if (topic === 'gate' && page.words[node] < scene.documentWords / 2) found.gates.push(node);
  if (topic === null && page.words[node] < 4 && page.traitsBelow[node] & Trait.Frame) {
    found.silentFrames.push(findIn(page, node, (part) => (page.traits[part] & Trait.Frame) !== 0));
  }
  if (!isEmpty(page, node) && !isHolder && (topic === 'gate' || isModal(scene, node, box)))
    found.dialogs.push(node);
  return topic === null && guards.allowsHidingOverlay(node);
}

/** Sweeps the rendered containers for layers that float, whatever their names. */
export function* findOverlays(scene: Scene): Work<Overlays> {
  const { page, layout } = scene;
  const found: Overlays = { verdicts: [], backdrops: [], dialogs: [], gates: [], silentFrames: [] };
  // A fixed element with no size only pins its children to the window.
  let anchor = -2;
  yield* downwards(page.size, (node) => {
    const traits = page.traits[node];
    if (traits & Trait.Concealed) return page.end[node];
    if (isPageRoot(page, node)) return node + 1;
    const isAsked =
      traits & (Trait.Container | Trait.Dialog) ||
      page.depth[node] <= NEAR_BODY ||
      page.hints[node] & FLOATING_HINTS;
    const flow = isAsked ? layout.flow(node) : 'normal';
    if (flow === 'unrendered') return page.end[node];
    const looksInside =
      isAsked && floats(scene, node, flow, anchor) ? judgeLayer(scene, node, found) : true;
    if (flow === 'fixed' && !visibleBox(layout, node)) anchor = node;
    return looksInside && !(traits & HOLDS_NO_OVERLAY) ? node + 1 : page.end[node];
  });
  // A dialog's tinted wrapper is the same overlay, not a second one that stays.
  const wrappers = found.verdicts.map(({ node }) =>
    climb(page, node, (ancestor) => page.words[ancestor] === page.words[node]),
  );
  found.dialogs = found.dialogs.filter(
    (dialog) => !wrappers.some((top) => dialog >= top && dialog < page.end[top]),
  );
  return found;
}
