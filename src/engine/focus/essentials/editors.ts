import { Hint } from '../../signals/names';
import { climb } from '../../signals/page';
import { childrenOf } from '../../snapshot/snapshot';
import { Trait } from '../../snapshot/traits';
import type { Surroundings } from './surroundings';

const MIN_WIDTH = 200;
/** Further down, it is for a comment or a reply. */
const MAX_TOP = 600;
const TOOL_WORDS = 60;
const SITE_FRAME = Hint.Header | Hint.Navigation | Hint.Footer;

/** An editor that opens the page, as a playground's does, with its toolbar and panes. */
export function findEditors({ page, content, rendered }: Surroundings): number[] {
  const holdsOnlyTools = (node: number, editedWords: number): boolean =>
    page.words[node] - editedWords <= TOOL_WORDS && !(page.landmarksBelow[node] & SITE_FRAME);
  return [...rendered].flatMap(([editor, { y, width }]) => {
    const isOpening = y < MAX_TOP && width >= MIN_WIDTH && !content.framed[editor];
    if (!(page.traits[editor] & Trait.Editable) || !isOpening) return [];
    const workspace = climb(page, editor, (up) => holdsOnlyTools(up, page.words[editor]));
    // Its toolbar may stand beside it, in a box that also holds the text.
    const toolbars = childrenOf(page, page.parent[workspace]).filter(
      (other) =>
        (page.end[other] === workspace || other === page.end[workspace]) &&
        page.traitsBelow[other] & Trait.Button &&
        holdsOnlyTools(other, 0),
    );
    return [workspace, ...toolbars];
  });
}
