import { isVisible, lineageOf, previousElementSibling } from '../../../page/read/dom';
import { t } from '../../../platform/i18n';

const MAX_SIBLINGS = 5;
const CLUE_LENGTH = 40;

/** The start of the nearest text that shows before an element. */
function textBefore(element: Element): string | undefined {
  for (const outer of lineageOf(element)) {
    let sibling = previousElementSibling.call(outer);
    for (let count = 0; sibling && count < MAX_SIBLINGS; count++) {
      const text = sibling instanceof HTMLElement && isVisible(sibling) ? sibling.innerText : '';
      const [line] = text.trim().split('\n', 1);
      if (line) return line.length > CLUE_LENGTH ? `${line.slice(0, CLUE_LENGTH).trim()}…` : line;
      sibling = previousElementSibling.call(sibling);
    }
  }
  return undefined;
}

/** Gives each of the blocks that share a name what it stands after, and failing that its number. Both go first, since a row shows only the start. */
export function distinctNames(blocks: { element: Element; name: string }[]): string[] {
  const placed = [...Map.groupBy(blocks, ({ name }) => name).values()].flatMap((twins) =>
    twins.map((block) => {
      const before = twins.length > 1 && textBefore(block.element);
      return { block, name: before ? t('nameAfter', block.name, before) : block.name };
    }),
  );
  const names = new Map(
    [...Map.groupBy(placed, ({ name }) => name).values()].flatMap((twins) =>
      twins.map(({ block, name }, index) => [
        block,
        twins.length > 1 ? `${index + 1}/${twins.length} ${name}` : name,
      ]),
    ),
  );
  return blocks.map((block) => names.get(block) ?? block.name);
}
