import { pause } from '../../platform/pause';
import type { FrameText } from '../../protocol/frame-text';

const texts = new WeakMap<Element, string>();
const attempts = new WeakMap<Element, number>();
const MAX_ATTEMPTS = 4;
const RETRY_MILLISECONDS = 400;

/** What a floating frame was found to say. It is read as the frame's own text. */
export function textOfFrame(frame: Element): string | undefined {
  return texts.get(frame);
}

function textFor(frame: HTMLIFrameElement, found: FrameText[]): string | undefined {
  // Nothing ties a frame's element to its document from outside but their size and origin.
  const sized = found.filter(
    ({ width, height }) =>
      Math.abs(width - frame.clientWidth) <= 2 && Math.abs(height - frame.clientHeight) <= 2,
  );
  const matching =
    sized.length > 1 ? sized.filter(({ origin }) => frame.src.startsWith(origin)) : sized;
  return matching.length === 1 ? matching[0].text : undefined;
}

/**
 * Reads floating frames that say nothing from outside, such as a consent banner from another origin.
 * Asking only for those keeps the content script out of every other frame.
 */
export async function learnFrameTexts(
  frames: Element[],
  read: () => Promise<FrameText[]>,
  signal: AbortSignal,
  onLearned: (frame: Element) => void,
): Promise<void> {
  const unread = frames.filter(
    (frame): frame is HTMLIFrameElement =>
      frame instanceof HTMLIFrameElement &&
      !texts.has(frame) &&
      (attempts.get(frame) ?? 0) < MAX_ATTEMPTS,
  );
  if (unread.length === 0 || signal.aborted) return;
  for (const frame of unread) attempts.set(frame, (attempts.get(frame) ?? 0) + 1);
  const found = await read();
  for (const frame of unread) {
    const text = textFor(frame, found);
    if (!text) continue;
    texts.set(frame, text);
    // The next document in this frame may be something else entirely.
    frame.addEventListener(
      'load',
      () => {
        texts.delete(frame);
        attempts.delete(frame);
      },
      { once: true },
    );
    if (!signal.aborted) onLearned(frame);
  }
  // A frame often draws its content a little after it has loaded.
  const rounds = Math.max(...unread.map((frame) => attempts.get(frame) ?? 0));
  await pause(RETRY_MILLISECONDS * rounds ** 2);
  await learnFrameTexts(unread, read, signal, onLearned);
}
