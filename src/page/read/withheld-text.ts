import { isPageElement, isRendered, lineageOf, rectOf, selectAll, textContent } from './dom';

const MIN_PARAGRAPH_LENGTH = 80;
const MAX_PARAGRAPHS = 60;
const WITHHELD_SHARE = 0.25;

function isWithheld(paragraph: Element): boolean {
  if (!isRendered(paragraph)) return true;
  const { top } = rectOf(paragraph);
  return lineageOf(paragraph).some((outer) => {
    const { filter, overflowY } = getComputedStyle(outer);
    const clips = !isPageElement(outer) && /hidden|clip/.test(overflowY);
    return filter.includes('blur') || (clips && top >= rectOf(outer).bottom);
  });
}

/** Whether much of the text around the page's title is blurred, cut off or hidden. */
export function withholdsText(isNoise: (element: Element) => boolean): boolean {
  const scope = selectAll(document.body, 'h1').at(0)?.closest('article, main') ?? document.body;
  const paragraphs = selectAll(scope, 'p')
    .filter((own) => (textContent.call(own) ?? '').length >= MIN_PARAGRAPH_LENGTH)
    .slice(0, MAX_PARAGRAPHS)
    .filter((own) => !lineageOf(own).some(isNoise));
  return paragraphs.filter(isWithheld).length > WITHHELD_SHARE * paragraphs.length;
}
