import { judgeCalm } from '../../../engine/calm/calm';
import type { Scene } from '../../../engine/context';
import type { Genre } from '../../../engine/genre/genre';
import { findGuards, NO_ATTENTION } from '../../../engine/guards';
import { findLeftovers } from '../../../engine/focus/leftovers';
import { analyse } from '../../../engine/signals/page';
import { waitFor, type Work } from '../../../engine/slices';
import { capture } from '../../../page/read/capture';
import { readPageMeta } from '../../../page/read/page-meta';
import { measureParts } from '../../../page/session/measure-parts';
import type { AskFocus } from '../../../page/session/passes';
import type { Subject } from './subject';

/** What Focus would hide, whatever the page's level. It changes nothing. */
export function* findNoise(
  { page: document, url, layoutOf, choices }: Subject,
  askFocus: AskFocus,
): Work<{ noise: Set<Element>; genre: Genre }> {
  const captured = yield* capture(document.documentElement, readPageMeta(document, url));
  const { elements } = captured;
  const page = yield* analyse(captured.snapshot);
  const chosen = choices.kept.map((kept) => elements.indexOf(kept)).filter((node) => node >= 0);
  const attention = { ...NO_ATTENTION, chosen };
  const guards = yield* findGuards(page, attention);
  const scene: Scene = { page, guards, documentWords: page.words[0], layout: layoutOf(captured) };
  const { verdicts: calm, dialogs } = yield* judgeCalm(scene);
  const sizes = yield* measureParts(scene);
  // No pixels are read, so every picture that may be the page's text stays.
  const pictures = { read: [], unsized: [] };
  const { verdicts: focus, genre } = yield* waitFor(
    askFocus(captured.snapshot, { attention, dialogs, sizes, pictures, marksElsewhere: [] }),
  );
  const nodes = [
    ...[...calm, ...(focus ?? [])].map(({ node }) => node),
    ...findLeftovers(page, chosen, focus === null),
  ];
  return { noise: new Set([...nodes.map((node) => elements[node]), ...choices.hidden]), genre };
}
