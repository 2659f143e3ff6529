import browser from 'webextension-polyfill';
import { pathOfFrame } from '../features/frames/worker/frame-path';
import type { Address } from '../protocol/address';
import type { FrameText } from '../protocol/frame-text';
import { askTab } from '../protocol/transport';

/** Runs inside each frame, so it can use nothing from this module. */
function readOwnFrame(parentPath: number[]): FrameText | null {
  let asker = top;
  for (const index of parentPath) asker = asker && index < asker.length ? asker[index] : null;
  const isChild = window !== top && parent === asker;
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

export async function readFrames(address: Address): Promise<FrameText[]> {
  const path = address.frameId ? await pathOfFrame(address) : [];
  if (!path) return [];
  const results = await browser.scripting.executeScript({
    target: { tabId: address.tabId, allFrames: true },
    func: readOwnFrame,
    args: [path],
    injectImmediately: true,
  });
  // Frames can be addressed only by their tab, which may have gone on to another page.
  await askTab(address, { type: 'ping' });
  return results.flatMap(({ result }) => (result as FrameText | null) ?? []);
}
