import type { Guards } from '../guards';
import { isSiteMenu } from '../signals/controls';
import { CHROME } from '../signals/names';
import { climb, type Page } from '../signals/page';
import { coverOf, type Box, type Layout } from '../snapshot/layout';
import { contains, findIn } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import type { CalmVerdict } from '../verdict';
import { coversCentre, cuesOf, settingOf } from './features/cues';
import type { Reading } from './features/reading';
import { chanceOf, textsOf } from './features/words';
import { forEachLayer, type Overlay } from './layers';
import { MESSAGE_ROLES } from './roles';
import { isWall } from './vetoes';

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

const FULL_COVER = 0.9;
const MIN_MODAL_COVER = 0.2;
const MAY_BE_MESSAGE = 0.05;
const MIN_WORDS = 3;
const MAX_MESSAGE_WORDS = 130;

function isEmpty(page: Page, node: number): boolean {
  return page.words[node] === 0 && page.media[node] + page.fields[node] + page.links[node] === 0;
}

function isBackdrop({ page, layout }: Reading, node: number): boolean {
  const { zIndex, tinted, takesClicks } = layout.paint(node);
  // A drawing's shapes can be tinted and take clicks although its own box does neither.
  const isInTheWay = takesClicks || (page.traitsBelow[node] & Trait.Icon) !== 0;
  return zIndex >= 0 && (tinted || (isInTheWay && zIndex > 0));
}

function isModal({ page, layout: { viewport } }: Reading, { node, box }: Overlay): boolean {
  const isDialog = (page.traitsBelow[node] & Trait.Dialog) !== 0;
  return coversCentre(box, viewport) || (isDialog && coverOf(box, viewport) > MIN_MODAL_COVER);
}

function isPane({ page, layout }: Reading, { node, box }: Overlay): boolean {
  const isTall = box.height > 0.9 * layout.viewport.height && box.width > 280;
  return (
    (page.traitsBelow[node] & Trait.Dialog) !== 0 || (isTall && layout.paint(node).zIndex >= 100)
  );
}

/** Whether it has something to say, unlike a site's fixed header or rail. */
function speaksToUser({ page, layout }: Reading, { node, box, meaning }: Overlay): boolean {
  const isFrame = isSiteMenu(page, node) || (page.landmarksBelow[node] & CHROME) !== 0;
  if (!meaning || isFrame || page.words[node] > MAX_MESSAGE_WORDS) return false;
  const isLoose = box.y > 0 && box.x > 0 && box.x + box.width < layout.viewport.width;
  const asks = isLoose && (page.traitsBelow[node] & Trait.Button) !== 0 && page.links[node] <= 2;
  return asks || chanceOf(meaning, MESSAGE_ROLES) > MAY_BE_MESSAGE;
}

export function overlayAt(reading: Reading, node: number, box: Box): Overlay {
  const { page, words } = reading;
  const meaning =
    page.words[node] < MIN_WORDS
      ? null
      : words.read(textsOf(page, node), cuesOf(settingOf(reading, node, box)));
  return { node, box, meaning };
}

/** Sorts the layers into those that `judge` takes for noise, and the kinds that stay. */
export function findOverlays(
  reading: Reading,
  guards: Guards,
  judge: (overlay: Overlay) => CalmVerdict | null,
): Overlays {
  const { page, layout } = reading;
  const found: Overlays = {
    verdicts: [],
    backdrops: [],
    dialogs: [],
    panes: [],
    messages: [],
    gates: [],
    silentFrames: [],
  };
  forEachLayer(reading, (node, box) => {
    const isFull = coverOf(box, layout.viewport) >= FULL_COVER;
    if (isFull && isEmpty(page, node)) {
      if (isBackdrop(reading, node)) found.backdrops.push(node);
      return false;
    }
    const overlay = overlayAt(reading, node, box);
    const [verdict, mayGo] = [judge(overlay), guards.allows(node, true)];
    if (verdict && mayGo) {
      found.verdicts.push(verdict);
      return false;
    }
    const isGate =
      overlay.meaning !== null &&
      (chanceOf(overlay.meaning, ['gate']) > 0.5 ||
        (!isSiteMenu(page, node) && isWall(reading, node)));
    const isUnknown = !isGate && !verdict;
    if (isGate && page.words[node] < reading.documentWords / 2) found.gates.push(node);
    if (isUnknown && page.words[node] < 4 && page.traitsBelow[node] & Trait.Frame)
      found.silentFrames.push(
        findIn(page, node, (part) => (page.traits[part] & Trait.Frame) !== 0),
      );
    // A see-through layer that lets clicks pass only positions its children.
    const { takesClicks, tinted } = layout.paint(node);
    if (!isEmpty(page, node) && (!isFull || takesClicks || tinted)) {
      if (isModal(reading, overlay)) found.dialogs.push(node);
      else if (isPane(reading, overlay)) found.panes.push(node);
    }
    if (!verdict && (isGate || speaksToUser(reading, overlay))) found.messages.push(node);
    return isUnknown && mayGo;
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
