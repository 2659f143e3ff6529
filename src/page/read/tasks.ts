/** A task is ended once it has run this long. The step that it is in comes on top. */
const SLICE_MILLISECONDS = 10;
/** A covered window may never get a frame. */
const FRAME_TIMEOUT = 1000;

/** Unlike a timer, a message is not slowed down in a background tab, or when nested. */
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
export function afterFrame(): Promise<void> {
  return new Promise((resolve) => {
    if (document.hidden) return resolve();
    const timeout = setTimeout(resolve, FRAME_TIMEOUT);
    requestAnimationFrame(() => {
      clearTimeout(timeout);
      setTimeout(resolve);
    });
  });
}

/** Calls `step` for as long as it returns true, in short tasks. Rejects once `signal` is aborted. */
export async function inSlices(step: () => boolean, signal?: AbortSignal): Promise<void> {
  for (let start = performance.now(); step();) {
    if (performance.now() - start < SLICE_MILLISECONDS) continue;
    await nextTask();
    signal?.throwIfAborted();
    start = performance.now();
  }
}
