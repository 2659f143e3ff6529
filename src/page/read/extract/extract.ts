import { INSPECTOR_TAG, localName, NOTICE_TAG, selectAll } from '../dom';
import { codeOf, isGutterColumn, isListingTable } from './code';
import { escape, linkTo, safeAddress } from './escape';
import { formulaOf } from './formula';
import { irregularMarkersOf, nestSublists, withMarker } from './list';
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
import { findPanels, type Panels } from './panels';
import { holdsPicture, pictureOf } from './picture';
import type { Source, Style } from './source';
import { tableOf } from './table';

const INLINE_TAGS = /^(?:em|i|strong|b|del|s|sup|sub)$/;
const BLOCK_TAGS = /^(?:h[1-6]|p|ul|ol|li|blockquote)$/;
/** The browser draws a quotation's marks, and sets a ruby's reading apart. */
const ENCLOSED = new Map([
  ['q', ['“', '”']],
  ['rt', ['(', ')']],
]);
const KEEPS_LINES = /^(?:pre-wrap|pre-line|break-spaces)$/;
const SKIPPED = new Set([
  INSPECTOR_TAG,
  NOTICE_TAG,
  ...'svg select textarea noscript canvas audio rp'.split(' '),
]);
/** Converters recurse, so what is nested deeper than this becomes plain text. */
const MAX_DEPTH = 200;
const MIN_EMBED_HEIGHT = 24;
/** A frame with less text is a player or a widget. */
const MIN_FRAME_TEXT = 100;

interface Context extends Panels {
  source: Source;
  depth: number;
  /** In a heading, a table cell or a link, which Markdown keeps on one line. */
  isInline: boolean;
  /** In a panel that is closed by making it invisible, which all its parts inherit. */
  isOpened: boolean;
  /** Of the nearest list's items, if they must be written out. */
  markers?: Map<Element, string> | null;
}

function isList(element: Element): boolean {
  return hasTag(element, 'ol') || hasTag(element, 'ul');
}

function contentsOf(element: Element, showsText: boolean, context: Context): string {
  const withLines = (text: string): string =>
    !context.isInline &&
    text.trim().includes('\n') &&
    KEEPS_LINES.test(context.source.styleOf(element).whiteSpace)
      ? text.replaceAll('\n', '<br>')
      : text;
  const parts = childrenAsShown(element).map((child) => {
    if (isElement(child)) return write(child, { ...context, depth: context.depth + 1 });
    return isText(child) && showsText ? withLines(escape(child.data)) : '';
  });
  return (isList(element) && !context.isInline ? nestSublists(parts) : parts).join('');
}

/** A frame's own text where the browser lets it be read, and otherwise a link to it. */
function embedOf(embed: HTMLIFrameElement | HTMLVideoElement, context: Context): string {
  // A fetched page is never laid out.
  const height = embed.ownerDocument.defaultView
    ? embed.clientHeight
    : parseFloat(attributeOf(embed, 'height'));
  if (height <= MIN_EMBED_HEIGHT) return '';
  const inner = hasTag(embed, 'iframe') ? embed.contentDocument : null;
  if (inner?.body && inner.body.innerText.length >= MIN_FRAME_TEXT) {
    const source = { ...context.source, body: inner.body, base: inner.baseURI };
    return `<div>${contentsOf(inner.body, true, { ...context, ...findPanels(inner.body), source })}</div>`;
  }
  const address = safeAddress(embed.getAttribute('src'), context.source.base);
  return address && ` ${linkTo(address, escape(embed.title || address))} `;
}

function tickOf(box: Element): string {
  const isInput = hasTag(box, 'input');
  if ((isInput && box.type !== 'checkbox') || !closest.call(box, 'li')) return '';
  const isChecked = isInput ? box.checked : attributeOf(box, 'aria-checked') === 'true';
  return `<input type="checkbox"${isChecked ? ' checked' : ''}>`;
}

/** `null` for an element that is written as its children. */
function writeWhole(element: Element, style: Style, context: Context): string | null {
  const { source, isInline } = context;
  const tag = localName.call(element);
  if (hasTag(element, 'img')) return pictureOf(element, source);
  if (hasTag(element, 'iframe') || hasTag(element, 'video')) return embedOf(element, context);
  if (tag === 'br' || tag === 'hr') return isInline ? ' ' : `<${tag}>`;
  if (hasTag(element, 'table') && !isInline) {
    if (isListingTable(element)) return codeOf(element, source);
    return tableOf(element, source, (part) =>
      contentsOf(part, true, { ...context, isInline: true }),
    );
  }
  const isListing =
    tag === 'pre' ||
    (style.whiteSpace === 'pre' &&
      !style.display.startsWith('inline') &&
      (textIn(element).includes('\n') || querySelector.call(element, 'br, div + div') !== null));
  if (isListing && !isInline) return codeOf(element, source);
  if (tag !== 'code' && !isListing) return null;
  const code = `<code>${escape(element.textContent)}</code>`;
  const link = querySelector.call(element, 'a');
  const address = safeAddress(link && attributeOf(link, 'href'), source.base);
  return address ? linkTo(address, code) : code;
}

function isInSentence({ previousSibling: before, nextSibling: after }: Element): boolean {
  return (
    before !== null &&
    isText(before) &&
    /[\p{L},]$/u.test(textIn(before)) &&
    after !== null &&
    isText(after) &&
    textIn(after) !== ''
  );
}

/** What a button holds is kept if it asks a question, titles a section, is part of a sentence or enlarges a picture. */
function isControl(element: Element, { questions, tabs }: Context): boolean {
  if (tabs.has(element)) return true;
  if (!hasTag(element, 'button') || questions.has(element) || isInSentence(element)) return false;
  return !closest.call(element, 'h1, h2, h3, h4, h5, h6, th, dt, summary');
}

function write(element: Element, outer: Context): string {
  const { source, panels } = outer;
  if (source.isNoise(element)) return '';
  const tag = localName.call(element);
  const style = source.styleOf(element);
  const isPanel = panels.has(element);
  const isShown = style.display !== 'none' || isPanel;
  const formula = isShown || tag === 'script' ? formulaOf(element) : null;
  if (formula !== null) return formula;
  const isTickBox = attributeOf(element, 'role') === 'checkbox' && textIn(element) === '';
  if (hasTag(element, 'input') || isTickBox) return isShown ? tickOf(element) : '';
  // A chart's table for screen readers is all that can be kept of the chart.
  const isUnseen = style.isUnseen && !isPanel && tag !== 'table';
  if (SKIPPED.has(tag) || !isShown || isUnseen || isGutterColumn(element)) return '';
  if (outer.depth > MAX_DEPTH) return escape(textIn(element));
  const context = {
    ...outer,
    isOpened: outer.isOpened || (isPanel && style.visibility !== 'visible'),
  };
  if (isControl(element, context))
    return holdsPicture(element)
      ? selectAll(element, 'img')
          .map((own) => write(own, context))
          .join('')
      : '';
  const isVisible = style.visibility === 'visible' || context.isOpened;
  const whole = isVisible ? writeWhole(element, style, context) : null;
  if (whole !== null) return whole;

  const address = tag === 'a' ? safeAddress(attributeOf(element, 'href'), source.base) : '';
  const isInline = context.isInline || address !== '' || /^h\d$/.test(tag);
  const markers = isList(element) ? irregularMarkersOf(element, source, isInline) : context.markers;
  const inner = contentsOf(element, isVisible, { ...context, isInline, markers });
  if (inner.trim() === '') return inner;
  const marker = markers?.get(element);
  const contents =
    marker === undefined ? (ENCLOSED.get(tag)?.join(inner) ?? inner) : withMarker(inner, marker);
  const isBlock =
    !/^(?:inline|contents|ruby|none)/.test(style.display) ||
    (isPanel && tag !== 'span') ||
    context.questions.has(element);
  const spaced = (html: string): string =>
    isBlock && !context.isInline
      ? `<div>${html}</div>`
      : isBlock || style.isSetOff
        ? ` ${html} `
        : html;
  const tab = panels.get(element);
  if (tab) return spaced(`<strong>${escape(textIn(tab))}</strong>`) + spaced(contents);
  if (address) return spaced(linkTo(address, contents));
  if (INLINE_TAGS.test(tag)) return spaced(`<${tag}>${contents}</${tag}>`);
  if (!BLOCK_TAGS.test(tag) || context.isInline) return spaced(contents);
  if (!hasTag(element, 'ol')) return `<${tag}>${contents}</${tag}>`;
  return markers ? `<ul>${contents}</ul>` : `<ol start="${element.start}">${contents}</ol>`;
}

/** Writes what a page shows with a few plain tags, and nothing that can run or load a script. */
export function extractHtml(source: Source): string {
  const context = {
    ...findPanels(source.body),
    source,
    depth: 0,
    isInline: false,
    isOpened: false,
  };
  return contentsOf(source.body, true, context);
}
