import { coveredShare } from '../../../engine/snapshot/covered-share';
import type { Size } from '../../../engine/snapshot/layout';
import { selectAll } from '../../../page/read/dom';
import type { BlockReport, NoiseCost } from '../../../protocol/report';

type Block = BlockReport & { element: Element };

const LOADS = 'img, iframe, video, audio, embed, object, script';
/** Browsers stop recording requests when this many are buffered. */
const TIMING_BUFFER = 250;

function addressOf(element: Element): string {
  const { currentSrc, src, data } = element as Partial<
    Record<'currentSrc' | 'src' | 'data', unknown>
  >;
  const address = currentSrc || src || data;
  return typeof address === 'string' ? address : '';
}

function requestsOf(blocks: Block[]): Pick<NoiseCost, 'requests' | 'bytes' | 'unsizedRequests'> {
  const loaders = blocks.flatMap(({ element }) => [element, ...selectAll(element, LOADS)]);
  const addresses = new Set(
    loaders.map(addressOf).filter((address) => /^(?:https?|file):/.test(address)),
  );
  const timings = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
  const matched = timings.filter(({ name }) => addresses.has(name));
  const isRecordPartial = timings.length >= TIMING_BUFFER || location.protocol === 'file:';
  if (isRecordPartial && matched.length < addresses.size)
    return { requests: null, bytes: null, unsizedRequests: 0 };
  // Another origin's sizes read as 0 unless it allows timing.
  const sizes = matched
    .map((timing) => timing.transferSize || timing.encodedBodySize)
    .filter((size) => size > 0);
  const bytes =
    sizes.length === 0 && matched.length > 0 ? null : sizes.reduce((sum, size) => sum + size, 0);
  return { requests: matched.length, bytes, unsizedRequests: matched.length - sizes.length };
}

export function noiseCostOf(
  hidden: Block[],
  pageSize: Size,
  totals: { elements: number; words: number },
): NoiseCost {
  const sum = (valueOf: (block: Block) => number): number =>
    hidden.reduce((total, block) => total + valueOf(block), 0);
  const [elements, words] = [sum((block) => block.elements), sum((block) => block.words)];
  return {
    areaShare: coveredShare(hidden, pageSize),
    elements,
    pageElements: Math.max(elements, totals.elements),
    words,
    pageWords: Math.max(words, Math.round(totals.words)),
    ...requestsOf(hidden),
  };
}
