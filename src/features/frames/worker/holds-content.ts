import { isServiceAddress } from '../../../engine/frames/other-purpose';
import { countText } from '../../../engine/signals/text';
import type { FrameSample } from './sample-frame';

const MIN_WORDS = 50;
const TIMES_THE_PAGE = 3;
/** With more to read than this, a large video is an article's. */
const MAX_PLAYER_WORDS = 300;
const EDITOR_SHARE = 0.3;
const PLAYER_SHARE = 0.5;
const WRAPPER_SHARE = 0.7;

/** Whether a frame that looks like the page's content from outside does so from inside too. */
export function holdsContent(sample: FrameSample, wordsAround: number): boolean {
  if (sample.asksForSecret || isServiceAddress(sample.address)) return false;
  if (sample.editorShare >= EDITOR_SHARE) return false;
  const [words] = countText([sample.text]).words;
  if (sample.playerShare >= PLAYER_SHARE && words < MAX_PLAYER_WORDS) return false;
  // It only wraps another frame, which is then judged in its turn.
  if (sample.frameShare >= WRAPPER_SHARE && wordsAround < MIN_WORDS) return true;
  return words >= Math.max(MIN_WORDS, TIMES_THE_PAGE * wordsAround);
}
