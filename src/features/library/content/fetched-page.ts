import type { Size } from '../../../engine/snapshot/layout';
import type { Measurements, Questions } from '../../../engine/snapshot/measured-layout';
import { Trait, traitsOfTag } from '../../../engine/snapshot/traits';
import { UNSTYLED_BOX, UNSTYLED_VIEWPORT } from '../../../engine/snapshot/unstyled-layout';
import { getAttribute, localName, removeAttribute, selectAll } from '../../../page/read/dom';
import { attributeOf, textIn } from '../../../page/read/extract/nodes';
import type { Style } from '../../../page/read/extract/source';
import type { Rule } from '../../../storage/rules/rule';
import { choicesOf } from './choices';
import type { Subject } from './subject';

/** A picture that states no size may be content, so it counts as a large one. */
const ASSUMED_PICTURE = { width: 500, height: 350 };
const TABLE_DISPLAYS: Partial<Record<string, string>> = {
  table: 'table',
  tbody: 'table-row-group',
  tr: 'table-row',
  td: 'table-cell',
};
const LIST_STYLES = new Map([
  ['a', 'lower-alpha'],
  ['A', 'upper-alpha'],
  ['i', 'lower-roman'],
  ['I', 'upper-roman'],
]);

/** The names that frameworks give to text for screen readers only. */
const UNSEEN_NAME = /(?:^|\s)(?:sr-only|visually-?hidden|screen-reader-text|a-offscreen)(?:\s|$)/i;
/** A later refresh is a session's timeout, or a page that reloads its news. */
const MAX_REFRESH_SECONDS = 10;
const MAX_SHELL_LENGTH = 20;
const REFRESH = /^\s*([\d.]+)\s*[;,\s]\s*(?:url\s*=\s*)?["']?([^"']+)/i;

function statedListStyle(element: Element | null): string | undefined {
  if (!element) return undefined;
  return (
    /list-style(?:-type)?\s*:\s*([\w-]+)/.exec(attributeOf(element, 'style'))?.[1] ??
    LIST_STYLES.get(attributeOf(element, 'type'))
  );
}

function styleOf(element: Element): Style {
  const inline = getAttribute.call(element, 'style') ?? '';
  const traits = traitsOfTag(localName.call(element));
  const isHidden =
    (getAttribute.call(element, 'hidden') ?? 'until-found') !== 'until-found' ||
    /(?:^|;)\s*display\s*:\s*none/i.test(inline) ||
    (element instanceof HTMLDialogElement && !element.open);
  const isBreak = element instanceof HTMLBRElement;
  const shown =
    TABLE_DISPLAYS[localName.call(element)] ??
    (traits & Trait.Block || /display\s*:\s*block/i.test(inline) ? 'block' : 'inline');
  return {
    display: isHidden || (traits & Trait.Ignored && !isBreak) ? 'none' : shown,
    visibility: 'visible',
    whiteSpace: 'normal',
    listStyleType:
      element instanceof HTMLLIElement
        ? (statedListStyle(element) ?? statedListStyle(element.closest('ol, ul')) ?? 'decimal')
        : 'decimal',
    isUnseen:
      UNSEEN_NAME.test(getAttribute.call(element, 'class') ?? '') ||
      /clip\s*:\s*rect\(\s*[01]/i.test(inline),
    isSetOff: /display\s*:\s*inline-/i.test(inline) && /margin|padding/i.test(inline),
    isSelectable: !/user-select\s*:\s*none/i.test(inline),
  };
}

function measure(elements: Element[], { boxes }: Questions): Measurements {
  const sizeOf = (element: Element): Size => {
    if (!(traitsOfTag(localName.call(element)) & (Trait.Picture | Trait.Frame)))
      return UNSTYLED_BOX;
    const [width, height] = ['width', 'height'].map((name) =>
      Number(getAttribute.call(element, name)),
    );
    return width > 0 && height > 0 ? { width, height } : ASSUMED_PICTURE;
  };
  return {
    viewport: UNSTYLED_VIEWPORT,
    scroll: { x: 0, y: 0 },
    boxes: boxes
      .filter((node) => styleOf(elements[node]).display !== 'none')
      .map((node) => {
        const { width, height } = sizeOf(elements[node]);
        return [node, UNSTYLED_BOX.x, UNSTYLED_BOX.y, width, height];
      }),
    paints: [],
    decorations: [],
  };
}

function refreshOf(page: Document, base: string): string | null {
  const [meta] = selectAll(page.documentElement, 'meta[http-equiv="refresh" i]:not(noscript *)');
  const [, seconds, address] = REFRESH.exec(meta?.getAttribute('content') ?? '') ?? [];
  const isRedirect = Number(seconds) <= MAX_REFRESH_SECONDS && URL.canParse(address, base);
  return isRedirect ? new URL(address, base).href : null;
}

/** An app's shell: a script, and no more than a word that it is loading. */
export function isDrawnByScripts(page: Document): boolean {
  const lengthOf = (element: Element): number => textIn(element).replace(/\s+/g, '').length;
  const unshown = selectAll(page.body, ':is(script, style, noscript):not(noscript *)');
  const length = unshown.reduce((left, part) => left - lengthOf(part), lengthOf(page.body));
  return (
    length <= MAX_SHELL_LENGTH &&
    page.querySelector('script[src]') !== null &&
    page.body.querySelector('img:not(noscript *)') === null
  );
}

/** The document is inert: it runs no script and loads nothing. */
export function parseFetched(
  html: string,
  url: string,
  rules: Rule[],
): { subject: Subject; links: string[]; refresh: string | null } {
  const page = new DOMParser().parseFromString(html, 'text/html');
  // Named pictures and forms would shadow the document's own properties.
  for (const named of selectAll(
    page.documentElement,
    ':is(img, form, embed, object, iframe)[name]',
  ))
    removeAttribute.call(named, 'name');
  const { body } = page;
  if (!(body instanceof HTMLBodyElement))
    throw new Error('It is a frameset, with no text of its own.');
  const stated = page.querySelector('base[href]')?.getAttribute('href') ?? url;
  const base = URL.canParse(stated, url) ? new URL(stated, url).href : url;
  const links = selectAll(body, 'a[href], area[href]')
    .map((link) => getAttribute.call(link, 'href') ?? '')
    .flatMap((address) => (URL.canParse(address, base) ? new URL(address, base).href : []));
  // Its links would otherwise resolve against the dashboard.
  page.head.prepend(Object.assign(page.createElement('base'), { href: base }));
  const source = { body, base, styleOf, isNoise: () => false };
  const choices = choicesOf(rules, { document: page, location: new URL(url) });
  return {
    subject: { page, url, source, measure, choices },
    links,
    refresh: refreshOf(page, base),
  };
}
