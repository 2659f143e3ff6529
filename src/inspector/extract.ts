import { getAttribute, isRendered, localName, selectAll } from '../page/dom';
import { INSPECTOR_TAG } from '../page/inspection';
import { shadowRootOf } from '../page/shadow-root';

const INLINE_TAGS = /^(?:em|i|strong|b|code|del|s)$/;
const BLOCK_TAGS = /^(?:h[1-6]|p|ul|ol|li|blockquote)$/;
const SKIPPED = new Set([
  INSPECTOR_TAG,
  ...'svg button input select textarea noscript canvas audio'.split(' '),
]);
/** Converters recurse, so what is nested deeper than this becomes plain text. */
const MAX_DEPTH = 200;
const MIN_PICTURE_SIDE = 24;

interface Context {
  depth: number;
  /** In a table cell or a link, which Markdown keeps on one line. */
  isInline: boolean;
}

function escape(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Absolute, and of a kind that cannot run a script; otherwise empty. */
function safeAddress(address: string | null): string {
  if (!address || !URL.canParse(address, document.baseURI)) return '';
  const url = new URL(address, document.baseURI);
  url.username = url.password = '';
  return /^(?:https?|mailto|file):$/.test(url.protocol)
    ? escape(url.href.replaceAll('\\', '%5C').replaceAll('|', '%7C'))
    : '';
}

function childrenAsShown(element: Element): Node[] {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  if (assigned.length > 0) return assigned;
  const root = shadowRootOf(element, localName.call(element).includes('-'));
  return [...(Reflect.get(Node.prototype, 'childNodes', root ?? element) as NodeListOf<ChildNode>)];
}

function pictureOf(picture: HTMLImageElement): string {
  const sources = [
    picture.currentSrc,
    picture.getAttribute('src'),
    picture.getAttribute('data-src'),
  ];
  const address = sources.map(safeAddress).find(Boolean);
  const isIcon =
    picture.naturalWidth > 0 && Math.max(picture.width, picture.height) < MIN_PICTURE_SIDE;
  const alt = escape(picture.alt.replace(/[<>\s]+/g, ' '));
  return address && !isIcon ? `<img src="${address}" alt="${alt}">` : '';
}

function codeOf(block: HTMLElement): string {
  const names = [block, ...selectAll(block, 'code')]
    .map((part) => getAttribute.call(part, 'class'))
    .join(' ');
  const language = /\blang(?:uage)?-([\w+#-]+)/.exec(names)?.[1];
  return `<pre><code${language ? ` class="language-${language}"` : ''}>${escape(block.innerText)}</code></pre>`;
}

/** `null` for a table that lays the page out. */
function tableOf(table: HTMLTableElement, { depth }: Context): string | null {
  const rows = [...table.rows].filter(isRendered);
  const isLayout =
    table.role === 'presentation' || table.querySelector('table, pre, h1, h2, h3') !== null;
  if (isLayout || rows.length < 2 || rows.every(({ cells }) => cells.length < 2)) return null;
  const lines = rows.map((row, index) => {
    const cells = [...row.cells].filter(isRendered);
    const isHead =
      index === 0 &&
      (row.parentNode === table.tHead || cells.every((cell) => cell.localName === 'th'));
    const tag = isHead ? 'th' : 'td';
    const written = cells.map(
      (cell) =>
        `<${tag}>${contentsOf(cell, { depth, isInline: true })}</${tag}>${`<${tag}></${tag}>`.repeat(Math.min(cell.colSpan, 50) - 1)}`,
    );
    return `<tr>${written.join('')}</tr>`;
  });
  const caption = table.caption
    ? `<p>${contentsOf(table.caption, { depth, isInline: true })}</p>`
    : '';
  return `${caption}<table><tbody>${lines.join('')}</tbody></table>`;
}

function contentsOf(element: Element, { depth, isInline }: Context): string {
  return childrenAsShown(element)
    .map((child) =>
      child instanceof Text
        ? escape(child.data)
        : child instanceof Element
          ? write(child, { depth: depth + 1, isInline })
          : '',
    )
    .join('');
}

function write(element: Element, context: Context): string {
  const tag = localName.call(element);
  const { display, visibility } = getComputedStyle(element);
  if (SKIPPED.has(tag) || display === 'none' || visibility === 'hidden') return '';
  if (context.depth > MAX_DEPTH)
    return element instanceof HTMLElement ? escape(element.innerText) : '';
  if (element instanceof HTMLImageElement) return pictureOf(element);
  if (element instanceof HTMLIFrameElement || element instanceof HTMLVideoElement) {
    const address = safeAddress(element.getAttribute('src'));
    return address && element.clientHeight > MIN_PICTURE_SIDE
      ? ` <a href="${address}">${escape(element.title) || address}</a> `
      : '';
  }
  if (tag === 'br' || tag === 'hr') return context.isInline ? ' ' : `<${tag}>`;
  if (!context.isInline) {
    if (element instanceof HTMLPreElement) return codeOf(element);
    const table = element instanceof HTMLTableElement ? tableOf(element, context) : null;
    if (table !== null) return table;
  }
  const address = tag === 'a' ? safeAddress(getAttribute.call(element, 'href')) : '';
  const isCode = tag === 'code' || tag === 'pre';
  const contents = isCode
    ? escape(element.textContent ?? '')
    : contentsOf(element, {
        ...context,
        isInline: context.isInline || address !== '' || /^h\d$/.test(tag),
      });
  if (contents.trim() === '') return contents;
  const isBlock = !/^(?:inline|contents|ruby)/.test(display);
  const spaced = (html: string): string =>
    isBlock ? (context.isInline ? ` ${html} ` : `<div>${html}</div>`) : html;
  if (address) return spaced(`<a href="${address}">${contents}</a>`);
  if (isCode) return `<code>${contents}</code>`;
  if (INLINE_TAGS.test(tag)) return spaced(`<${tag}>${contents}</${tag}>`);
  if (!BLOCK_TAGS.test(tag) || context.isInline) return spaced(contents);
  return `<${tag}${element instanceof HTMLOListElement ? ` start="${element.start}"` : ''}>${contents}</${tag}>`;
}

/** Writes what the page shows with a few plain tags, and nothing that can run or load a script. */
export function extractHtml(): string {
  if (!(document.body instanceof HTMLBodyElement)) throw new Error('This is not an HTML page.');
  return contentsOf(document.body, { depth: 0, isInline: false });
}
