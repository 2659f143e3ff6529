import { EMPTY_SKETCH, type Contents } from '../../../engine/describe/description';
import { isAdCategory, isFloating } from '../../../engine/verdict';
import { MAX_SLOT_ELEMENTS } from '../../../page/read/is-empty';
import { bareMeta } from '../../../page/read/page-meta';
import { TreeReader } from '../../../page/read/read-tree';
import { PLAIN_POLICY, type Finding } from '../../../page/session/block';
import { isOutdated } from '../../../page/session/outdated';
import type { Plan } from '../../../page/session/subscriber';
import { withRetries } from '../../../platform/retry';
import { askWorker } from '../../../protocol/transport';
import type { Place } from '../../../storage/site-record/record';

function findingOf(
  element: Element,
  { likeness, sketches }: Place,
  contents: Contents,
): Finding | null {
  const { isClosed, hasForeignPart, ...description } = contents;
  const { sketch, isNamed, words } = description;
  // A site's own banner and its own photo have one sketch, and a background picture has none.
  const isKnown =
    sketch === EMPTY_SKETCH
      ? isNamed || getComputedStyle(element).backgroundImage === 'none'
      : sketches.includes(sketch) && (isNamed || words > 0 || hasForeignPart);
  if (isClosed || !isKnown) return null;
  const { category, reasons, region, left, top, width, height } = likeness;
  return {
    ...description,
    element,
    level: 'calm',
    policy: { ...PLAIN_POLICY, remembered: true },
    category,
    reasons: [...reasons, { code: 'remembered' }],
    outline: { region, left, top, width, height },
  };
}

/**
 * The slots that are known by what they hold, or by their being empty. The others need a fresh
 * judgement. What floats always gets one: it may be asked for, and it may lock the page.
 */
export async function recognise(
  matches: Map<Element, Place>,
  { meter, run: { signal } }: Plan,
): Promise<Map<Element, Finding>> {
  const slots = meter.time('memory', () =>
    [...matches]
      .filter(([, { likeness }]) => isAdCategory(likeness.category) && !isFloating(likeness))
      .map(([element, place]) => ({
        element,
        place,
        reader: new TreeReader(element).readUpTo(MAX_SLOT_ELEMENTS),
      }))
      .filter(({ reader }) => reader.elements.length <= MAX_SLOT_ELEMENTS),
  );
  const findings = new Map<Element, Finding>();
  if (slots.length === 0) return findings;
  const trees = slots.map(({ reader }) => reader.tree);
  const contents = await withRetries(
    () => askWorker({ type: 'describe', meta: bareMeta(), trees }),
    signal,
  );
  signal.throwIfAborted();
  meter.time('memory', () =>
    slots.forEach(({ element, place, reader }, index) => {
      meter.nodesVisited += reader.nodesVisited;
      const finding = !isOutdated(reader, 0, 'calm') && findingOf(element, place, contents[index]);
      if (finding) findings.set(element, finding);
    }),
  );
  return findings;
}
