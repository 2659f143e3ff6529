import { SENSITIVE_FIELD } from '../guards';
import { contains } from '../snapshot/snapshot';
import type { Surroundings } from './essentials/surroundings';

const MIN_CONTENT_WORDS = 20;
const MAX_FORM_PAGE_WORDS = 200;
const MIN_CONFIDENCE = 0.3;
/** With less content than this, a mistake can take all of it, so twice the confidence is needed. */
const FEW_WORDS = 50;
const NEAR_RUNS = 25;

/** On a login or checkout page, any scrap may be needed to finish. */
function isFormPage({ page, content, rendered }: Surroundings): boolean {
  const isSensitive = (node: number): boolean =>
    SENSITIVE_FIELD.test(page.purpose[node]) &&
    !content.framed[node] &&
    contains(page, content.surroundings, node) &&
    page.runFrom[node] >= content.runFrom - NEAR_RUNS &&
    page.runFrom[node] <= content.runTo + NEAR_RUNS;
  return content.total < MAX_FORM_PAGE_WORDS && [...rendered.keys()].some(isSensitive);
}

/** Whether the main region is in too much doubt to hide anything for lying outside it. */
export function isUnsure(around: Surroundings, confidence: number): boolean {
  const { total } = around.content;
  return (
    total < MIN_CONTENT_WORDS ||
    confidence < (total < FEW_WORDS ? 2 : 1) * MIN_CONFIDENCE ||
    isFormPage(around)
  );
}
