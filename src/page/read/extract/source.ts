import { getAttribute } from '../dom';
import { HIDDEN_ATTRIBUTE } from '../hidden-attribute';

export interface Style extends Pick<
  CSSStyleDeclaration,
  'display' | 'visibility' | 'whiteSpace' | 'listStyleType'
> {
  /** It is laid out for screen readers only. */
  isUnseen: boolean;
  /** In a line, a margin or padding parts it from its neighbours as a space would. */
  isSetOff: boolean;
  isSelectable: boolean;
}

/** A page to write out: the one in the tab, or one that was fetched and never rendered. */
export interface Source {
  body: HTMLElement;
  base: string;
  styleOf: (element: Element) => Style;
  /** It is left out, even where it is the answer to a question. */
  isNoise: (element: Element) => boolean;
  onPicture?: (picture: HTMLImageElement, address: string) => void;
}

const FAR_OFF = -900;
const MIN_GAP = 2;

function isUnseen(style: CSSStyleDeclaration): boolean {
  if (style.position !== 'absolute' && style.position !== 'fixed') return false;
  const isDot = parseFloat(style.width) <= 1 && parseFloat(style.height) <= 1;
  const isClipped =
    /^rect\((?:[01]px,? ?){4}\)/.test(style.getPropertyValue('clip')) ||
    /^inset\((?:50|100)%\)/.test(style.clipPath);
  // A slide that waits beside its carousel is as wide as the way that it is off.
  const isFarOff =
    style.left === '-9999px' ||
    style.left === '-10000px' ||
    (isDot && parseFloat(style.left) < FAR_OFF);
  return isClipped || isFarOff || (isDot && style.overflow !== 'visible');
}

function styleOf(element: Element): Style {
  const style = getComputedStyle(element);
  const { display, visibility, whiteSpace, listStyleType } = style;
  const isApart = (side: string): boolean =>
    parseFloat(style.getPropertyValue(`margin-${side}`)) +
      parseFloat(style.getPropertyValue(`padding-${side}`)) >=
    MIN_GAP;
  return {
    display,
    visibility,
    whiteSpace,
    listStyleType,
    isUnseen: isUnseen(style),
    isSetOff: display.startsWith('inline-') && (isApart('left') || isApart('right')),
    isSelectable: style.userSelect !== 'none',
  };
}

export function liveSource(): Source {
  const { body, baseURI } = document;
  if (!(body instanceof HTMLBodyElement)) throw new Error('This is not an HTML page.');
  const isNoise = (element: Element): boolean =>
    getAttribute.call(element, HIDDEN_ATTRIBUTE) !== null;
  return { body, base: baseURI, styleOf, isNoise };
}
