import type { Work } from '../../engine/slices';

const SLICE_MILLISECONDS = 14;
/** A covered window may never get a frame. */
const FRAME_TIMEOUT = 1000;

/** Unlike a timer, a message is not slowed down in a background tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Just after a frame the layout is fresh, so measuring forces none. */
async function afterFrame(): Promise<void> {
  if (document.hidden) return;
  await new Promise<void>((resolve) => {
    const timeout = setTimeout(resolve, FRAME_TIMEOUT);
    requestAnimationFrame(() => {
      clearTimeout(timeout);
      resolve();
    });
  });
  await nextTask();
}

/** Runs work in short tasks until it ends or is aborted, and reports the time that each took. */
export async function runSliced<Result>(
  work: Work<Result>,
  signal: AbortSignal,
  onSlice?: (milliseconds: number) => void,
): Promise<Result | undefined> {
  await afterFrame();
  while (!signal.aborted) {
    const start = performance.now();
    let step = work.next();
    while (!step.done && !step.value && performance.now() - start < SLICE_MILLISECONDS)
      step = work.next();
    onSlice?.(performance.now() - start);
    if (step.done) return step.value;
    await (step.value ?? nextTask());
  }
  return undefined;
}
