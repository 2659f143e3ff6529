import type { Place } from '../../../storage/site-record/record';
import { EMPTY_SKETCH } from '../../../engine/describe/sketch';
import { isAdCategory } from '../../../engine/verdict';
import type { Finding } from '../../../page/session/block';
import type { Meter } from '../../../page/session/meter';
import { signatureOf } from '../../../page/read/signature';
import { contentsOf } from './contents';

export interface Recognition {
  finding: Finding;
  /** Its own markup names it as noise. */
  isNamed: boolean;
}

/**
 * Knows a slot by what it holds, or by its being empty; `null` calls for a fresh judgement. What
 * floats always gets one: it may be asked for, and it may lock the page.
 */
export function recognise(
  element: Element,
  { likeness, sketches }: Place,
  meter: Meter,
): Recognition | null {
  const { category, reasons, region, left, top, width, height } = likeness;
  if (!isAdCategory(category) || reasons.some(({ code }) => code === 'floats')) return null;
  const contents = contentsOf(element);
  if (!contents) return null;
  const { sketch, excerpt, elements, words, isNamed } = contents;
  meter.cost.nodesVisited += contents.nodesVisited;
  // A site's own banner and its own photo have one sketch, and a background picture has none.
  const isKnown =
    sketch === EMPTY_SKETCH
      ? isNamed || getComputedStyle(element).backgroundImage === 'none'
      : sketches.includes(sketch) && (isNamed || words > 0 || contents.hasForeignPart);
  if (!isKnown) return null;
  const finding: Finding = {
    element,
    level: 'calm',
    signature: signatureOf(element),
    sketch,
    excerpt,
    elements,
    words,
    category,
    reasons: [...reasons, { code: 'remembered' }],
    outline: { region, left, top, width, height },
  };
  return { finding, isNamed };
}
