import type { Context } from '../context';
import type { Detector, Overlay } from '../detector';
import type { Guards } from '../guards';
import { CARRY_ON } from '../phrases/nags';
import { GATE } from '../phrases/overlays';
import { hasControl } from '../signals/controls';
import { Hint } from '../signals/names';
import { climb, isPageRoot, type Page } from '../signals/page';
import { coverOf, visibleBox, type Box, type Layout } from '../snapshot/layout';
import { contains, findIn, textOf } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import { downwards } from '../snapshot/traverse';
import type { CalmVerdict, Reason, ReasonCode } from '../verdict';
import { awaitsDecision } from './decision';
import { coversCentre, offersToReadOn, speaksToUser } from './overlay-shape';

export interface Overlays {
  verdicts: CalmVerdict[];
  /** Empty layers over the whole window. They go only together with an overlay. */
  backdrops: number[];
  /** Modal layers that stay. While one shows, the page's backdrops and locks are left as they are. */
  dialogs: number[];
  /** Drawers and small dialogs that stay. One counts as modal if the user opened it, since a site's sidebar looks the same. */
  panes: number[];
  /** Toasts, warnings and small boxes that wait for a decision. Focus keeps them too. */
  messages: number[];
  /** Paywalls, age gates and CAPTCHAs, of which no part is hidden. */
  gates: number[];
  /** Floating frames with no words around them: what they are depends on what is inside. */
  silentFrames: number[];
}

interface Judges {
  detectors: Detector[];
  /** What has been judged to be an ad already. */
  ads: number[];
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
/** Nags that share their words with gates. Their detectors tell the two apart. */
const GATE_LIKE: ReasonCode[] = ['adBlockWords', 'signInWords'];
const FULL_COVER = 0.9;
const MIN_MODAL_COVER = 0.2;
const NEAR_BODY = 3;
const OPENING_LENGTH = 700;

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
function isShell(context: Context, node: number, box: Box): boolean {
  const { page, layout } = context;
  if (page.tag[node] === 'main' || page.role[node] === 'main' || page.role[node] === 'application')
    return true;
  if (page.traitsBelow[node] & Trait.Dialog && page.words[node] < 0.9 * context.documentWords)
    return false;
  if (page.traits[node] & Trait.Dialog || layout.paint(node).tinted) return false;
  const holdsThePage = page.words[node] > 0.7 * context.documentWords && page.words[node] > 0;
  return (
    holdsThePage && box.width * box.height > 0.6 * layout.viewport.width * layout.viewport.height
  );
}

function isEmpty(page: Page, node: number): boolean {
  return page.words[node] === 0 && page.media[node] + page.fields[node] + page.links[node] === 0;
}

function isModal(overlay: Overlay): boolean {
  const { page, node, box, viewport } = overlay;
  const isDialog = (page.traitsBelow[node] & Trait.Dialog) !== 0;
  return coversCentre(overlay) || (isDialog && coverOf(box, viewport) > MIN_MODAL_COVER);
}

function isPane({ page, layout }: Context, node: number, box: Box): boolean {
  const isTall = box.height > 0.9 * layout.viewport.height && box.width > 280;
  return (
    (page.traitsBelow[node] & Trait.Dialog) !== 0 || (isTall && layout.paint(node).zIndex >= 100)
  );
}

function outermostIn(page: Page, root: number, nodes: number[]): number[] {
  const inside = [...new Set(nodes)].filter((node) => contains(page, root, node));
  return inside.filter(
    (node) => !inside.some((outer) => outer !== node && contains(page, outer, node)),
  );
}

function verdictOn(overlay: Overlay, detectors: Detector[], saysGate: boolean): CalmVerdict | null {
  for (const { judgeOverlay, policy } of detectors) {
    const topic = judgeOverlay?.(overlay);
    if (!topic || (saysGate && !GATE_LIKE.includes(topic.code))) continue;
    if (awaitsDecision(overlay, topic)) continue;
    const { category, code } = topic;
    const reasons: Reason[] = [{ code }, { code: 'floats' }];
    if (category === 'nag' && hasControl(overlay.page, overlay.node, CARRY_ON))
      reasons.push({ code: 'letsReadOn' });
    return { node: overlay.node, category, reasons, policy };
  }
  return null;
}

/** Judges one floating layer, and says whether its inside still needs a look. */
function judgeLayer(
  context: Context,
  guards: Guards,
  { detectors, ads }: Judges,
  node: number,
  found: Overlays,
): boolean {
  const { page, layout } = context;
  const box = visibleBox(layout, node);
  if (!box || isShell(context, node, box)) return true;
  const paint = layout.paint(node);
  const cover = coverOf(box, layout.viewport);
  if (!paint.showing || (cover === 0 && !paint.moving)) return true;
  if (isEmpty(page, node) && cover >= FULL_COVER) {
    // A drawing's shapes can be tinted and take clicks although its own box does neither.
    const isInTheWay = paint.takesClicks || (page.traitsBelow[node] & Trait.Icon) !== 0;
    if (paint.zIndex >= 0 && (paint.tinted || (isInTheWay && paint.zIndex > 0)))
      found.backdrops.push(node);
    return false;
  }
  // A see-through layer that lets clicks pass only positions its children.
  const isHolder = cover >= FULL_COVER && !paint.takesClicks && !paint.tinted;
  const text = textOf(page, node, OPENING_LENGTH).toLowerCase();
  const saysGate = GATE.test(text) && !offersToReadOn(page, node);
  const overlay: Overlay = {
    page,
    node,
    box,
    viewport: layout.viewport,
    text,
    ads: outermostIn(page, node, ads),
    documentWords: context.documentWords,
    mayBeApp: context.mayBeApp,
  };
  const verdict = verdictOn(overlay, detectors, saysGate);
  const mayGo = guards.allows(node, true);
  if (verdict && mayGo) {
    found.verdicts.push(verdict);
    return false;
  }
  const isUnknown = !saysGate && !verdict;
  if (saysGate && page.words[node] < context.documentWords / 2) found.gates.push(node);
  if (isUnknown && page.words[node] < 4 && page.traitsBelow[node] & Trait.Frame) {
    found.silentFrames.push(findIn(page, node, (part) => (page.traits[part] & Trait.Frame) !== 0));
  }
  if (!isEmpty(page, node) && !isHolder) {
    if (saysGate || isModal(overlay)) found.dialogs.push(node);
    else if (isPane(context, node, box)) found.panes.push(node);
  }
  if (isUnknown && speaksToUser(overlay)) found.messages.push(node);
  return isUnknown && mayGo;
}

/** Sweeps the rendered containers for layers that float, whatever their names. */
export function findOverlays(context: Context, guards: Guards, judges: Judges): Overlays {
  const { page, layout } = context;
  const found: Overlays = {
    verdicts: [],
    backdrops: [],
    dialogs: [],
    panes: [],
    messages: [],
    gates: [],
    silentFrames: [],
  };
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
    const looksInside =
      isAsked && floats(context, node, anchor)
        ? judgeLayer(context, guards, judges, node, found)
        : true;
    if (isAsked && layout.isFixed(node) && !visibleBox(layout, node)) anchor = node;
    return looksInside && !(traits & HOLDS_NO_OVERLAY) ? node + 1 : page.end[node];
  });
  // A dialog's tinted wrapper is the same overlay, not a second one that stays.
  const wrappers = found.verdicts.map(({ node }) =>
    climb(page, node, (ancestor) => page.words[ancestor] === page.words[node]),
  );
  const stays = (layer: number): boolean => !wrappers.some((top) => contains(page, top, layer));
  return { ...found, dialogs: found.dialogs.filter(stays), panes: found.panes.filter(stays) };
}

/** The layers that Focus must leave. A menu or a drawer that merely has a dialog's role lies in the flow, over nothing. */
export function standingLayers(layout: Layout, found: Overlays): number[] {
  const layers = [...found.dialogs, ...found.panes].filter(
    (node) => layout.position(node) !== 'static' || found.gates.includes(node),
  );
  return [...layers, ...found.messages];
}
