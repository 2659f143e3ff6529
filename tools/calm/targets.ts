import type { Block } from '../../src/engine/calm/blocks';
import type { Page } from '../../src/engine/signals/page';
import { contains } from '../../src/engine/snapshot/snapshot';
import type { Label, Labels } from './labels';

/** What the models should make of a block. `part` is noise that must not go by itself. */
export interface Target {
  label: Exclude<Label, 'unsure'> | 'part';
  weight: number;
}

/** Room for a label or a close button that the label of its ad leaves out. */
const SPARE_WORDS = 4;
/** The lists often take a form or a row of buttons, and leave its heading. */
const DOUBTFUL_WORDS = 30;

function within(page: Page, { outer }: Block, [root, label]: Labels[number]): Target | null {
  if (label === 'unsure') return null;
  const share = (counts: ArrayLike<number>): number =>
    counts[root] > 0 ? counts[outer] / counts[root] : 1;
  const [words, media] = [share(page.words), share(page.media)];
  if (words > 0.9 && media === 1 && share(page.fields) === 1 && share(page.links) > 0.7)
    return { label, weight: 1 };
  const isSlot = label === 'ad' && page.words[root] <= 3 * SPARE_WORDS;
  if (isSlot && page.media[outer] > 0) return { label, weight: 0.3 };
  const isPiece = isSlot || label === 'share' || label === 'follow' || page.words[outer] === 0;
  const isCard = (label === 'ad' || label === 'sponsored') && page.media[outer] > 0;
  return isPiece || isCard ? null : { label: 'part', weight: 0.3 };
}

/** `null` if nothing can be learned from the block. A written page's labels are exact, and a real one's are not. */
export function targetOf(
  page: Page,
  block: Block,
  labels: Labels,
  isExact: boolean,
): Target | null {
  const around = labels.find(([root]) => contains(page, root, block.inner));
  if (around) return within(page, block, around);
  const inside = labels.filter(([root]) => contains(page, block.outer, root));
  if (inside.length === 0) return { label: 'content', weight: 1 };
  const left = (counts: ArrayLike<number>): number =>
    inside.reduce((rest, [root]) => rest - counts[root], counts[block.outer]);
  const [words, others] = [
    left(page.words),
    left(page.media) + left(page.links) + left(page.fields),
  ];
  const [, label] = inside.reduce((a, b) =>
    page.end[b[0]] - b[0] > page.end[a[0]] - a[0] ? b : a,
  );
  if (words < 0.5 && others === 0) return label === 'unsure' ? null : { label, weight: 1 };
  if (isExact) return { label: 'content', weight: 1 };
  if (words <= SPARE_WORDS && others <= 1) return null;
  return { label: 'content', weight: words <= DOUBTFUL_WORDS ? 0.3 : 1 };
}
