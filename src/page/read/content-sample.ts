import { isRendered } from './dom';

const SAMPLE_LENGTH = 80;

interface Passage {
  element: Element;
  text: string;
}

/** A few of a page's passages, by which to tell later whether it is still the same page. */
export interface ContentSample {
  title: Passage | undefined;
  passages: Passage[];
}

function textOf(element: Element): string {
  return (element.textContent ?? '').slice(0, SAMPLE_LENGTH);
}

/** `isHidden` tells what is not rendered only because Winnow hid it. */
export function sampleContent(isHidden: (element: Element) => boolean): ContentSample {
  const root = document.querySelector('main') ?? document.body;
  const prose = root.getElementsByTagName('p');
  const all =
    prose.length > 0 ? prose : root.querySelectorAll('h2, h3, a, td, span, div:not(:has(*))');
  const titles = document.body.getElementsByTagName('h1');
  const passageOf = (element: Element | undefined): Passage[] =>
    element && (isRendered(element) || isHidden(element))
      ? [{ element, text: textOf(element) }]
      : [];
  return {
    title: [0, 1, 2]
      .map((index) => titles[index])
      .flatMap(passageOf)
      .at(-1),
    passages: [0.25, 0.5, 0.75].flatMap((share) => passageOf(all[Math.floor(share * all.length)])),
  };
}

/** Whether the page has lost its title, or most of the passages. A sample of nothing cannot tell, and counts as lost. */
export function isReplaced(
  { title, passages }: ContentSample,
  isHidden: (element: Element) => boolean,
): boolean {
  const isGone = ({ element, text }: Passage): boolean =>
    !element.isConnected || textOf(element) !== text || !(isRendered(element) || isHidden(element));
  if (title && isGone(title)) return true;
  return passages.length > 0 ? 2 * passages.filter(isGone).length > passages.length : !title;
}
