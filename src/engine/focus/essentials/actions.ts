import { APPLY } from '../../phrases/overlays';
import { isAction } from '../../signals/controls';
import { Hint } from '../../signals/names';
import { contains, textOf } from '../../snapshot/snapshot';
import { Trait } from '../../snapshot/traits';
import { frameHints, isProse, outermost, type Surroundings } from './surroundings';

const MAX_LABEL_WORDS = 5;
const RUNS_BESIDE_TITLE = 8;
const RUNS_UNDER_TITLE = 40;
const SENTENCE_WORDS = 15;
const EXPANDER = /(?:read|show)[_-]?more/i;
const APART = Hint.Navigation | Hint.Footer | Hint.Consent | Hint.Overlay;

function findControls({ page }: Surroundings, test: (node: number) => boolean): number[] {
  return outermost(
    page,
    0,
    (node) =>
      (page.traits[node] & (Trait.Link | Trait.Button)) !== 0 &&
      page.words[node] <= MAX_LABEL_WORDS &&
      test(node),
  );
}

export function isByTitle(
  { page, content: { title, framed } }: Surroundings,
  node: number,
): boolean {
  const distance = page.runFrom[node] - page.runTo[title];
  return distance >= 0 && distance <= (framed[node] ? RUNS_BESIDE_TITLE : RUNS_UNDER_TITLE);
}

export function findApplyControls(around: Surroundings): number[] {
  const { page } = around;
  return findControls(
    around,
    (node) =>
      APPLY.test((textOf(page, node, 30) || page.label[node]).toLowerCase()) &&
      (!(frameHints(around, node) & APART) || isByTitle(around, node)),
  );
}

/** What the page exists for: a job's Apply, and the buttons under the title of anything but a text. */
export function findMainActions(around: Surroundings): number[] {
  const { page, genre } = around;
  const isButton = (node: number): boolean =>
    (page.traits[node] & Trait.Button) !== 0 ||
    ((page.hints[node] | page.hints[page.parent[node]]) & Hint.Button) !== 0;
  const buttons = isProse(genre)
    ? []
    : findControls(
        around,
        (node) => page.words[node] > 0 && isButton(node) && isByTitle(around, node),
      );
  return [...findApplyControls(around), ...buttons];
}

/** A lone button right after the text, which may be all that unfolds the rest of it. */
export function findExpanders(around: Surroundings): number[] {
  const { page, content, genre } = around;
  const { leaves } = around.reading;
  if (genre === 'forum') return [];
  return findControls(around, (node) => {
    const before = leaves.ofRun[page.runFrom[node] - 1];
    return (
      page.words[node] > 0 &&
      isAction(page, node) &&
      !content.framed[node] &&
      !((page.hints[node] | page.hints[page.parent[node]]) & (Hint.Share | Hint.Social)) &&
      page.links[page.parent[node]] <= page.links[node] + page.links[leaves.node[before]] &&
      ((content.isContent(before) && leaves.words[before] >= SENTENCE_WORDS) ||
        (EXPANDER.test(page.names[node]) &&
          contains(page, page.parent[content.surroundings], node)))
    );
  });
}
