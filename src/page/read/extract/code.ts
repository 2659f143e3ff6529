import { selectAll } from '../dom';
import { escape } from './escape';
import {
  attributeOf,
  childrenAsShown,
  closest,
  hasTag,
  isElement,
  isText,
  querySelector,
  textIn,
} from './nodes';
import type { Source, Style } from './source';

const GUTTER_NAME = /(?:^|[\s_-])(?:lnt?|gutter|line-?n(?:o|um|umber)s?|blob-num)(?:$|[\s_-])/i;
const MAX_DEPTH = 50;

function isNamedGutter(element: Element): boolean {
  return GUTTER_NAME.test(attributeOf(element, 'class')) && /^[\d\s]*$/.test(textIn(element));
}

/** The lines' numbers, in a column of their own beside the listing. */
export function isGutterColumn(element: Element): boolean {
  if (!/^(?:td|div|pre)$/.test(element.localName)) return false;
  const next = element.nextElementSibling;
  if (!next || !(hasTag(next, 'pre') || next.childElementCount > 0)) return false;
  if (!isNamedGutter(element) && !(hasTag(element, 'td') && querySelector.call(element, 'pre')))
    return false;
  return (
    /^[\d\s]+$/.test(textIn(element)) &&
    (hasTag(next, 'pre') || querySelector.call(next, 'pre, code') !== null)
  );
}

/** A table with a row for each line, and its number in the first cell. */
export function isListingTable({ rows }: HTMLTableElement): boolean {
  const isLine = ({ cells }: HTMLTableRowElement): boolean =>
    cells.length === 2 && isNamedGutter(cells[0]) && !/\d\s+\d/.test(textIn(cells[0]));
  return rows.length > 1 && [...rows].every(isLine);
}

/** As it is laid out, without line numbers and buttons. `innerText` has both, and is empty where nothing is rendered. */
function listingOf(block: Element, { styleOf }: Source): string {
  let text = '';
  let endsLine = true;
  function add(part: string): void {
    if (part === '') return;
    text += part;
    endsLine = part.endsWith('\n');
  }
  function walk(parent: Element, around: Style, depth: number): void {
    const isRow = /flex|grid|table-row$/.test(around.display) && depth > 0;
    let hasEndedLine = false;
    for (const node of childrenAsShown(parent)) {
      // A newline after a line that is a block of its own only ends that line.
      if (isText(node) && !/^table(?!-cell)/.test(around.display))
        add(hasEndedLine ? node.data.replace(/^\n/, '') : node.data);
      hasEndedLine = false;
      if (!isElement(node)) continue;
      const style = styleOf(node);
      const isNumber = around.isSelectable && !style.isSelectable && /^[\d\s]*$/.test(textIn(node));
      if (hasTag(node, 'br')) add('\n');
      if (
        style.display === 'none' ||
        style.isUnseen ||
        hasTag(node, 'button') ||
        isNumber ||
        isNamedGutter(node) ||
        hasTag(node, 'br')
      )
        continue;
      const isLine = !isRow && !/^(?:inline|contents|table-cell)/.test(style.display);
      if (isLine && !endsLine) add('\n');
      const start = text.length;
      if (depth < MAX_DEPTH) walk(node, style, depth + 1);
      else add(node.textContent);
      hasEndedLine = isLine && (!endsLine || text.length === start);
      if (hasEndedLine) add('\n');
    }
  }
  walk(block, styleOf(block), 0);
  return text.replace(/\n$/, '');
}

export function codeOf(block: Element, source: Source): string {
  const names = [block, ...selectAll(block, 'code')]
    .map((part) => attributeOf(part, 'class'))
    .join(' ');
  // Sphinx and GitHub name it on a wrapper.
  const wrapper = closest.call(block, '[class*="highlight-"]');
  const language = (/\blang(?:uage)?-([\w+#-]+)/.exec(names) ??
    /(?:^|\s)highlight-(?:source-)?(?!default|none)([\w+#]+)(?:\s|$)/.exec(
      wrapper ? attributeOf(wrapper, 'class') : '',
    ))?.[1];
  const text = listingOf(block, source);
  return (
    text.trim() &&
    `<pre><code${language ? ` class="language-${language}"` : ''}>${escape(text)}</code></pre>`
  );
}
