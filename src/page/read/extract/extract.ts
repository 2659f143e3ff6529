import { getAttribute, INSPECTOR_TAG, localName } from '../dom';
import { shadowRootOf } from '../shadow-root';
import { escape, linkTo, safeAddress } from './escape';
import { codeOf, embedOf, formulaOf, pictureOf } from './leaves';
import type { Source, Style } from './source';
import { tableOf } from './table';

const INLINE_TAGS = /^(?:em|i|strong|b|del|s|sup|sub)$/;
const BLOCK_TAGS = /^(?:h[1-6]|p|ul|ol|li|blockquote)$/;
const SKIPPED = new Set([
  INSPECTOR_TAG,
  ...'svg input select textarea noscript canvas audio'.split(' '),
]);
/** Converters recurse, so what is nested deeper than this becomes plain text. */
const MAX_DEPTH = 200;

interface Context {
  source: Source;
  depth: number;
  /** In a heading, a table cell or a link, which Markdown keeps on one line. */
  isInline: boolean;
}

function childrenAsShown(element: Element): Node[] {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  if (assigned.length > 0) return assigned;
  const root = shadowRootOf(element, localName.call(element).includes('-'));
  return [...(Reflect.get(Node.prototype, 'childNodes', root ?? element) as NodeListOf<ChildNode>)];
}

function contentsOf(element: Element, context: Context): string {
  const showsText = context.source.styleOf(element).visibility === 'visible';
  return childrenAsShown(element)
    .map((child) => {
      if (child instanceof Element) return write(child, { ...context, depth: context.depth + 1 });
      return child instanceof Text && showsText ? escape(child.data) : '';
    })
    .join('');
}

/** `null` for an element that is written as its children. */
function writeWhole(element: Element, style: Style, context: Context): string | null {
  const { source } = context;
  const tag = localName.call(element);
  if (tag === 'math') return formulaOf(element);
  if (element instanceof HTMLImageElement) return pictureOf(element, source);
  if (element instanceof HTMLIFrameElement || element instanceof HTMLVideoElement)
    return embedOf(element, source);
  if (tag === 'br' || tag === 'hr') return context.isInline ? ' ' : `<${tag}>`;
  if (element instanceof HTMLTableElement && !context.isInline)
    return tableOf(element, source, (part) => contentsOf(part, { ...context, isInline: true }));
  if (!(element instanceof HTMLElement)) return null;
  const isListing =
    tag === 'pre' ||
    (style.whiteSpace === 'pre' &&
      !style.display.startsWith('inline') &&
      element.innerText.includes('\n'));
  if (isListing && !context.isInline) return codeOf(element);
  if (tag !== 'code' && !isListing) return null;
  const code = `<code>${escape(element.textContent ?? '')}</code>`;
  const address = safeAddress(element.querySelector('a')?.getAttribute('href'), source.base);
  return address ? linkTo(address, code) : code;
}

function write(element: Element, context: Context): string {
  const tag = localName.call(element);
  const style = context.source.styleOf(element);
  // A button in a heading is an accordion's title. KaTeX draws each formula a second time.
  const isControl = tag === 'button' && !element.closest('h1, h2, h3, h4, h5, h6, th, dt');
  const isCopy = /\bkatex-html\b/.test(getAttribute.call(element, 'class') ?? '');
  if (SKIPPED.has(tag) || style.display === 'none' || isControl || isCopy) return '';
  if (context.depth > MAX_DEPTH)
    return element instanceof HTMLElement ? escape(element.innerText) : '';
  const whole = style.visibility === 'visible' ? writeWhole(element, style, context) : null;
  if (whole !== null) return whole;

  const address =
    tag === 'a' ? safeAddress(getAttribute.call(element, 'href'), context.source.base) : '';
  const contents = contentsOf(element, {
    ...context,
    isInline: context.isInline || address !== '' || /^h\d$/.test(tag),
  });
  if (contents.trim() === '') return contents;
  const isBlock = !/^(?:inline|contents|ruby)/.test(style.display);
  const spaced = (html: string): string =>
    isBlock ? (context.isInline ? ` ${html} ` : `<div>${html}</div>`) : html;
  if (address) return spaced(linkTo(address, contents));
  if (INLINE_TAGS.test(tag)) return spaced(`<${tag}>${contents}</${tag}>`);
  if (!BLOCK_TAGS.test(tag) || context.isInline) return spaced(contents);
  return `<${tag}${element instanceof HTMLOListElement ? ` start="${element.start}"` : ''}>${contents}</${tag}>`;
}

/** Writes what a page shows with a few plain tags, and nothing that can run or load a script. */
export function extractHtml(source: Source): string {
  return contentsOf(source.body, { source, depth: 0, isInline: false });
}
