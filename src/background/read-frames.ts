import browser from 'webextension-polyfill';
import type { FrameText } from '../engine/calm/frame-text';

/** Runs inside each frame, so it can use nothing from this module. */
function readOwnFrame(): FrameText | null {
  const isChild = window !== top && parent === top;
  if (
    !isChild ||
    !document.body ||
    document.querySelector('input[type="password"], [autocomplete*="cc-"]')
  )
    return null;
  return {
    origin: location.origin,
    width: innerWidth,
    height: innerHeight,
    text: document.body.innerText.trim().slice(0, 700),
  };
}

export async function readFrames(tabId: number): Promise<FrameText[]> {
  const results = await browser.scripting.executeScript({
    target: { tabId, allFrames: true },
    func: readOwnFrame,
    injectImmediately: true,
  });
  return results.flatMap(({ result }) => (result as FrameText | null) ?? []);
}
