import { selectAll } from '../dom';
import { escape } from './escape';
import { attributeOf, closest, hasTag, textIn } from './nodes';
import type { Source } from './source';

const MAX_SPAN = 50;

/** What a cell says that has only a tick or an icon: the answer, in a table that compares. */
function markOf(cell: Element, { styleOf, isNoise }: Source): string {
  const wordsOf = (part: Element): string => {
    if (hasTag(part, 'input')) return part.type === 'checkbox' ? (part.checked ? '☑' : '☐') : '';
    const isForScreenReaders = hasTag(part, 'title') || styleOf(part).isUnseen;
    return isForScreenReaders
      ? textIn(part)
      : attributeOf(part, 'aria-label') || attributeOf(part, 'title');
  };
  const parts = selectAll(cell, '*');
  if (parts.some(isNoise)) return '';
  const marks = parts.filter((part) => !closest.call(part, 'button, select, textarea'));
  return escape(marks.map(wordsOf).find(Boolean) ?? '');
}

/** `null` for a table that lays the page out. Markdown has no spans, so the places that they cover are left empty. */
export function tableOf(
  table: HTMLTableElement,
  source: Source,
  writeInline: (element: Element) => string,
): string | null {
  const { styleOf, isNoise } = source;
  const isShown = (part: Element): boolean => styleOf(part).display !== 'none' && !isNoise(part);
  const rows = [...table.rows].filter(isShown);
  const isLayout =
    table.role === 'presentation' || table.querySelector('table, pre, h1, h2, h3') !== null;
  if (isLayout || rows.length < 2 || rows.every(({ cells }) => cells.length < 2)) return null;
  const grid = rows.map((): (string | undefined)[] => []);
  rows.forEach((row, top) => {
    let left = 0;
    for (const cell of [...row.cells].filter(isShown)) {
      while (grid[top][left] !== undefined) left++;
      for (const line of grid.slice(top, top + (cell.rowSpan || rows.length)))
        for (let step = 0; step < Math.min(cell.colSpan, MAX_SPAN); step++) line[left + step] = '';
      const written = writeInline(cell);
      grid[top][left] = written.trim() === '' ? markOf(cell, source) : written;
    }
  });
  const hasHead =
    rows[0].parentNode === table.tHead ||
    [...rows[0].cells].every((cell) => cell.localName === 'th');
  const lines = grid.map((line, index) => {
    const tag = hasHead && index === 0 ? 'th' : 'td';
    return `<tr>${Array.from(line, (cell = '') => `<${tag}>${cell}</${tag}>`).join('')}</tr>`;
  });
  const caption = table.caption ? `<p>${writeInline(table.caption)}</p>` : '';
  return `${caption}<table><tbody>${lines.join('')}</tbody></table>`;
}
