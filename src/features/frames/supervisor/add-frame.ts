import { PHASES } from '../../../engine/phases';
import { coveredShare } from '../../../engine/snapshot/covered-share';
import type { Size } from '../../../engine/snapshot/layout';
import type { FramePlace, Tally } from '../../../protocol/frame-report';
import type { CleaningCost, NoiseCost } from '../../../protocol/report';

/** Each document numbers its own blocks, so a frame's get a range of the page's ids. */
export const IDS_PER_DOCUMENT = 1_000_000;

type Corner = Pick<FramePlace, 'left' | 'top'>;

function addCleaning(page: CleaningCost | null, frame: CleaningCost): CleaningCost {
  if (!page) return frame;
  const milliseconds = { ...page.milliseconds };
  for (const phase of PHASES) milliseconds[phase] += frame.milliseconds[phase];
  return {
    milliseconds,
    nodesVisited: page.nodesVisited + frame.nodesVisited,
    passes: page.passes + frame.passes,
  };
}

function addRequests(
  ...costs: NoiseCost[]
): Pick<NoiseCost, 'requests' | 'bytes' | 'unsizedRequests'> {
  if (costs.some(({ requests }) => requests === null))
    return { requests: null, bytes: null, unsizedRequests: 0 };
  const sum = (key: keyof NoiseCost): number =>
    costs.reduce((all, own) => all + (own[key] ?? 0), 0);
  const [requests, unsizedRequests] = [sum('requests'), sum('unsizedRequests')];
  const isUnknown = requests > 0 && unsizedRequests === requests;
  return { requests, bytes: isUnknown ? null : sum('bytes'), unsizedRequests };
}

function addNoise(page: NoiseCost | null, frame: NoiseCost): NoiseCost {
  if (!page) return frame;
  return {
    ...page,
    elements: page.elements + frame.elements,
    pageElements: page.pageElements + frame.pageElements,
    words: page.words + frame.words,
    pageWords: page.pageWords + frame.pageWords,
    ...addRequests(page, frame),
  };
}

/** The page as it would be with the frame's document unrolled in its place. */
function unrolled(page: Size | null, frame: Size, { left, top }: Corner): Size {
  return {
    width: Math.max(page?.width ?? 0, left + frame.width),
    height: Math.max(page?.height ?? 0, top + frame.height),
  };
}

/** Adds what a frame has hidden, and what that cost, to its page's figures. */
export function addFrame<Page extends Tally>(
  page: Page,
  frame: Tally,
  corner: Corner,
  serial: number,
): Page {
  if (!frame.noise || !frame.cleaning || !frame.pageSize) return page;
  const idOf = (id: number): number => serial * IDS_PER_DOCUMENT + id;
  const blocks = page.blocks.concat(
    frame.blocks.map((block) => ({
      ...block,
      id: idOf(block.id),
      reasons: [...block.reasons, { code: 'inFrame' }],
      left: corner.left + block.left,
      top: corner.top + block.top,
    })),
  );
  const pageSize = unrolled(page.pageSize, frame.pageSize, corner);
  const areaShare = coveredShare(
    blocks.filter(({ restored }) => !restored),
    pageSize,
  );
  return {
    ...page,
    blocks,
    pageSize,
    noise: { ...addNoise(page.noise, frame.noise), areaShare },
    cleaning: addCleaning(page.cleaning, frame.cleaning),
    prompts: page.prompts.concat(
      frame.prompts.map((prompt) => ({
        ...prompt,
        blockId: prompt.blockId === null ? null : idOf(prompt.blockId),
      })),
    ),
  };
}
