import { Hint } from '../../signals/names';
import { climb } from '../../signals/page';
import { childrenOf } from '../../snapshot/snapshot';
import { Trait } from '../../snapshot/traits';
import type { Surroundings } from './surroundings';

const MIN_WIDTH = 200;
/** After more, it is for a comment or a reply. Its place in pixels would change with what Focus hides. */
const MAX_WORDS_BEFORE = 120;
const TOOL_WORDS = 60;
const SITE_FRAME = Hint.Header | Hint.Navigation | Hint.Footer;

/** An editor that opens the page, as a playground's does, with its toolbar and panes. */
export function findEditors({ page, content, rendered }: Surroundings): number[] {
  const holdsOnlyTools = (node: number, editedWords: number): boolean =>
    page.words[node] - editedWords <= TOOL_WORDS && !(page.landmarksBelow[node] & SITE_FRAME);
  const wordsBefore = (node: number): number =>
    page.text.words
      .slice(0, page.runFrom[node])
      .reduce((sum, count, run) => sum + (content.framed[page.runParent[run]] ? 0 : count), 0);
  return [...rendered].flatMap(([editor, { width }]) => {
    if (!(page.traits[editor] & Trait.Editable) || width < MIN_WIDTH) return [];
    if (content.framed[editor] || wordsBefore(editor) > MAX_WORDS_BEFORE) return [];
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
