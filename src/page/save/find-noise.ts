import { judgeCalm } from '../../core/calm/calm';
import type { Scene } from '../../core/calm/scene';
import type { Genre } from '../../core/genre/genre';
import { findGuards, NO_ATTENTION } from '../../core/guards';
import { findLeftovers } from '../../core/library/leftovers';
import { analyse } from '../../core/signals/page';
import { waitFor, type Work } from '../../core/slices';
import { capture } from '../capture';
import { readPageMeta } from '../page-meta';
import { measureParts } from '../pass/measure-parts';
import type { AskFocus } from '../pass/passes';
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
