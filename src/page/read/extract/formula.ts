import { childElements, localName, selectAll } from '../dom';
import { escape } from './escape';
import { attributeOf, childrenAsShown, isText, matches, querySelector, textIn } from './nodes';

const TEX_SCRIPT = 'script[type^="math/"]';
const DRAWING = '[aria-hidden="true"], img, svg, .katex-html, mjx-math';
const MAX_PARTS = 3;

function isBinomial(part: Element): boolean {
  return part.localName === 'mfrac' && parseFloat(attributeOf(part, 'linethickness')) === 0;
}

/** On one line, a fraction or a script would run into its neighbours: 2½ would read 21/2. */
function inRow(part: Element): string {
  const own = linear(part);
  const [before, after] = [part.previousElementSibling, part.nextElementSibling].map((next) =>
    next && next.localName !== 'mo' ? next : null,
  );
  if (part.localName !== 'mfrac')
    return after && /^m(?:su[bp]|under|over)/.test(part.localName) ? `${own} ` : own;
  const isMixed = before?.localName === 'mn' && /^\d+\/\d+$/.test(own);
  if (isMixed) return after ? ` ${own} ` : ` ${own}`;
  return before || after ? `(${own})` : own;
}

function linear(part: Element): string {
  const hasOperands = /^m(?:frac|root|su[bp]|under|over|table|tr)/.test(part.localName);
  const parts = [...part.children].map(hasOperands ? linear : inRow);
  const grouped = parts.map((own) => (own.length > 1 ? `(${own})` : own));
  const operator = { mfrac: '/', msup: '^', mover: '^', msub: '_', munder: '_' }[part.localName];
  if (isBinomial(part)) return grouped.join(' choose ');
  if (operator) return grouped.join(operator);
  if (/^m(?:subsup|underover)$/.test(part.localName))
    return `${parts[0]}_${grouped[1]}^${grouped[2]}`;
  if (part.localName === 'msqrt') return `√(${parts.join('')})`;
  if (part.localName === 'mroot') return `${grouped[0]}^(1/${parts[1]})`;
  if (part.localName === 'mtable') return `[${parts.join('; ')}]`;
  return parts.length > 0 ? parts.join(part.localName === 'mtr' ? ', ' : '') : textIn(part);
}

function sourceOf(math: Element): string {
  const annotation = querySelector.call(math, 'annotation');
  return (annotation && textIn(annotation)) || attributeOf(math, 'alttext') || linear(math);
}

/** Typesetters draw a formula, and keep its MathML unseen beside the drawing. */
function mathBesideDrawing(element: Element): Element | undefined {
  const parts = childElements(element, MAX_PARTS + 1);
  const others = parts.filter((part) => !matches.call(part, DRAWING));
  if (parts.length > MAX_PARTS || others.length !== 1 || parts.length === 1) return undefined;
  const [math] = localName.call(others[0]) === 'math' ? others : selectAll(others[0], 'math');
  const hasWords = childrenAsShown(element).some((node) => isText(node) && textIn(node) !== '');
  // A picture beside a formula is its drawing only where it is marked as a copy.
  const isCopy = parts.some((part) =>
    matches.call(part, '[aria-hidden="true"], .katex-html, mjx-math'),
  );
  return math && isCopy && !hasWords && textIn(math) === textIn(others[0]) ? math : undefined;
}

/** MathJax 2 leaves the source in a script, after its preview and its drawing. */
function isDrawingOfScript(element: Element): boolean {
  const isDrawing = (own: Element | null): own is Element =>
    own !== null && /^MathJax|^mjx-/.test(attributeOf(own, 'class'));
  let next: Element | null = element;
  while (isDrawing(next)) next = (next as Element).nextElementSibling;
  return next !== element && next !== null && matches.call(next, TEX_SCRIPT);
}

/** A formula as code, in TeX if the page has that. Empty for a second copy of one, and `null` for anything else. */
export function formulaOf(element: Element): string | null {
  const asCode = (text: string): string => `<code>${escape(text.trim())}</code>`;
  const tag = localName.call(element);
  if (tag === 'script') return matches.call(element, TEX_SCRIPT) ? asCode(textIn(element)) : null;
  if (isDrawingOfScript(element)) return '';
  const math = tag === 'math' ? element : mathBesideDrawing(element);
  if (math) return asCode(sourceOf(math));
  if (tag !== 'mjx-container') return null;
  const stated = querySelector.call(element, '[data-latex]');
  const spoken = querySelector.call(element, ':scope > [aria-label]') ?? element;
  const text = (stated && attributeOf(stated, 'data-latex')) || attributeOf(spoken, 'aria-label');
  return text ? asCode(text) : null;
}
