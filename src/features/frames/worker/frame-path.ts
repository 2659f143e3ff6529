import browser from 'webextension-polyfill';
import type { Address } from '../../../protocol/address';
import { targetOf } from '../../../protocol/inject';

/** Runs inside the frame, so it can use nothing from this module. */
function ownPath(): number[] | null {
  const path: number[] = [];
  for (let own: Window = window; own !== top; own = own.parent) {
    let index = own.parent.length - 1;
    while (index >= 0 && own.parent[index] !== own) index--;
    if (index < 0) return null;
    path.unshift(index);
  }
  return path;
}

/** The indices that lead from the top window to a frame; `null` if a shadow root is on the way. */
export async function pathOfFrame(address: Address): Promise<number[] | null> {
  const [{ result }] = await browser.scripting.executeScript({
    target: await targetOf(address),
    func: ownPath,
    injectImmediately: true,
  });
  return result as number[] | null;
}
