import { isPageElement, isRendered, lineageOf, rectOf, selectAll, textContent } from './dom';

const MIN_PARAGRAPH_LENGTH = 80;
const MAX_PARAGRAPHS = 60;
const WITHHELD_SHARE = 0.25;

function isBlurred(paragraph: Element): boolean {
  return lineageOf(paragraph).some((outer) => getComputedStyle(outer).filter.includes('blur'));
}

function isCutOff(paragraph: Element): boolean {
  const { top } = rectOf(paragraph);
  const clips = (outer: Element): boolean =>
    !isPageElement(outer) &&
    /hidden|clip/.test(getComputedStyle(outer).overflowY) &&
    top >= rectOf(outer).bottom;
  return !isRendered(paragraph) || lineageOf(paragraph).some(clips);
}

/** What keeps much of the text around the page's title from being read. */
export function findWithheldText(isNoise: (element: Element) => boolean): 'blurred' | 'cut' | null {
  const scope = selectAll(document.body, 'h1').at(0)?.closest('article, main') ?? document.body;
  const paragraphs = selectAll(scope, 'p')
    .filter((own) => (textContent.call(own) ?? '').length >= MIN_PARAGRAPH_LENGTH)
    .slice(0, MAX_PARAGRAPHS)
    .filter((own) => !lineageOf(own).some(isNoise));
  const areMany = (test: (paragraph: Element) => boolean): boolean =>
    paragraphs.filter(test).length > WITHHELD_SHARE * paragraphs.length;
  return areMany(isBlurred) ? 'blurred' : areMany(isCutOff) ? 'cut' : null;
}
