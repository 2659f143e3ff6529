import { Hint } from '../../engine/signals/names';
import type { Survey } from '../../features/memory/page/learner';
import type { Look } from './look';

const FRAME = Hint.Header | Hint.Navigation | Hint.Sidebar | Hint.Footer;
/** Finding a smaller block again costs more than reading it. */
const MIN_ELEMENTS = 20;

/** The outermost parts of a page's frame that are worth skipping on the next page. */
export function landmarksOf({ scene: { page }, elements }: Look): Survey['landmarks'] {
  const landmarks: Survey['landmarks'] = [];
  for (let node = 0; node < page.size;) {
    const size = page.end[node] - node;
    const isLandmark = size >= MIN_ELEMENTS && page.hints[node] & FRAME && size < 0.9 * page.size;
    if (isLandmark)
      landmarks.push({
        element: elements[node],
        elements: size,
        words: Math.round(page.words[node]),
      });
    node = isLandmark || size < MIN_ELEMENTS ? page.end[node] : node + 1;
  }
  return landmarks;
}
