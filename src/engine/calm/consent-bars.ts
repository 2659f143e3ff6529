import { Hint } from '../signals/names';
import { climb, type Page } from '../signals/page';
import { inSlices, type Work } from '../slices';
import { visibleBox } from '../snapshot/layout';
import { findIn, textOf } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import type { Verdict } from '../verdict';
import { hasControl, isAction } from './overlay-topic';
import { ACCEPT, COOKIES, EMBED_PROMPT, USES_COOKIES } from './phrases';
import type { Scene } from '../context';

const MAX_BAR_WORDS = 150;
const EDGE_RUNS = 4;

function isBar(scene: Scene, node: number): boolean {
  const { page, layout } = scene;
  const text = textOf(page, node, 600).toLowerCase();
  if (page.words[node] < 5 || !COOKIES.test(text) || !USES_COOKIES.test(text)) return false;
  const asksForText =
    findIn(
      page,
      node,
      (field) =>
        (page.traits[field] & Trait.Field) !== 0 &&
        !/type=(?:checkbox|radio)/.test(page.purpose[field]),
    ) >= 0;
  if (
    asksForText ||
    page.traitsBelow[node] & Trait.Title ||
    page.landmarksBelow[node] & Hint.Navigation
  )
    return false;
  const box = visibleBox(layout, node);
  if (!box || !scene.guards.allowsHiding(node)) return false;
  if (layout.paint(node).position === 'sticky') return true;
  if (page.landmarksAbove[node] & Hint.Content || EMBED_PROMPT.test(text)) return false;
  const atPageEdge =
    box.y + layout.scroll.y < 100 ||
    (page.tag[0] === 'html' && page.runTo[0] - page.runTo[node] <= EDGE_RUNS);
  return (
    box.width > 0.8 * layout.viewport.width &&
    (atPageEdge || (page.hints[node] & Hint.Consent) !== 0)
  );
}

function barAround(page: Page, button: number): number {
  const mentionsCookies = (node: number): boolean =>
    page.words[node] > page.linkWords[node] + 6 &&
    COOKIES.test(textOf(page, node, 600).toLowerCase());
  const notice = climb(
    page,
    button,
    (ancestor, child) => page.words[ancestor] <= MAX_BAR_WORDS && !mentionsCookies(child),
  );
  return climb(
    page,
    notice,
    (ancestor) =>
      page.words[ancestor] <= page.words[notice] + 6 && page.media[ancestor] === page.media[notice],
  );
}

/** Consent notices that sit in the flow, above or below the page. */
export function* findConsentBars(scene: Scene): Work<Verdict[]> {
  const { page } = scene;
  const bars = new Set<number>();
  yield* inSlices(page.size, (from, to) => {
    for (let node = from; node < to; node++) {
      if (isAction(page, node) && page.words[node] > 0 && hasControl(page, node, ACCEPT))
        bars.add(barAround(page, node));
    }
  });
  return [...bars]
    .filter((node) => isBar(scene, node))
    .map((node) => ({ node, category: 'consent', reasons: [{ code: 'consentWords' }] }));
}
