export type Style = Pick<CSSStyleDeclaration, 'display' | 'visibility' | 'whiteSpace'>;

/** A page to write out: the one in the tab, or one that was fetched and never rendered. */
export interface Source {
  body: HTMLBodyElement;
  base: string;
  styleOf: (element: Element) => Style;
  onPicture?: (picture: HTMLImageElement, address: string) => void;
}

export const NOT_SHOWN: Style = { display: 'none', visibility: 'hidden', whiteSpace: 'normal' };

export function liveSource(): Source {
  const { body, baseURI } = document;
  if (!(body instanceof HTMLBodyElement)) throw new Error('This is not an HTML page.');
  return { body, base: baseURI, styleOf: (element) => getComputedStyle(element) };
}
