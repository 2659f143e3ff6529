import { selectAll } from '../../../page/read/dom';
import { pause } from '../../../platform/pause';
import type { PromptKind } from '../../../protocol/report';
import { askWorker } from '../../../protocol/transport';
import type { AnswererGlobal, TakeLayer } from '../contract';
import { elementsIn } from '../elements-in';
import { hasGone, isPinned, pollFor, whenStill } from '../has-gone';

const CONTROLS = 'button, a, iframe, [role="button"]';
/** A library may wait out its entrance by a timer, or draw its buttons before it listens to them. */
const OPENING_MILLISECONDS = 650;
const LOADING_MILLISECONDS = 3000;
const ENTERING_MILLISECONDS = 1200;
const CLOSING_MILLISECONDS = 2500;
const FRAME_MILLISECONDS = 12_000;
const MAX_FRAMES = 3;
const MIN_DIALOG_HEIGHT = 200;

function answerInFrames(frames: Element[], kind: PromptKind): Promise<boolean> {
  const sizes = frames.map(({ clientWidth: width, clientHeight: height }) => ({ width, height }));
  return Promise.race([
    askWorker({ type: 'answer-frames', kind, frames: sizes.slice(0, MAX_FRAMES) }),
    // Not every browser ends a script whose frame has been removed.
    pollFor(() => frames.every(({ isConnected }) => !isConnected), FRAME_MILLISECONDS).then(
      (isRemoved) => isRemoved && askWorker({ type: 'end-answer' }),
    ),
  ]);
}

function floatingFrames(): Element[] {
  return selectAll(document.documentElement, 'iframe').filter(
    (frame) => frame.clientHeight >= MIN_DIALOG_HEIGHT && isPinned(frame) && !hasGone(frame),
  );
}

/** Resolves to whether the prompt was answered, and went. */
export async function answer(
  prompt: Element,
  kind: PromptKind,
  takeLayer: TakeLayer,
): Promise<boolean> {
  if (!(await askWorker({ type: 'begin-answer', kind })) || !prompt.isConnected) return false;
  await pollFor(() => document.readyState === 'complete', LOADING_MILLISECONDS);
  await pause(OPENING_MILLISECONDS);
  await whenStill(prompt);
  const shown = (selector: string): Element[] =>
    elementsIn(prompt).filter(
      (part) => Element.prototype.matches.call(part, selector) && !hasGone(part),
    );
  await pollFor(() => shown(CONTROLS).length > 0, ENTERING_MILLISECONDS);
  const [frames, buttons] = [shown('iframe'), shown(CONTROLS)];
  const framesBefore = floatingFrames();
  const isAnswered =
    (await (globalThis as AnswererGlobal).winnowAnswerer?.(prompt, kind, takeLayer)) === true ||
    (frames.length > 0 && (await answerInFrames(frames, kind)));
  // Some managers leave their wrapper, empty.
  const hasClosed = (): boolean =>
    hasGone(prompt) || (buttons.length > 0 && buttons.every(hasGone));
  const isDone = isAnswered && (await pollFor(hasClosed, CLOSING_MILLISECONDS));
  await whenStill(prompt);
  // A banner may only have made way for its manager's dialog.
  return isDone && floatingFrames().every((frame) => framesBefore.includes(frame));
}
