import browser from 'webextension-polyfill';
import type { Size } from '../../../engine/snapshot/layout';
import type { Address } from '../../../protocol/address';
import { injectOnDemand, targetOf } from '../../../protocol/inject';
import type { PromptKind } from '../../../protocol/report';
import { askTab } from '../../../protocol/transport';
import type { AnswererGlobal } from '../contract';

// These two run inside frames, so they can use nothing from this module.

function sizeOfChildFrame(): Size | null {
  const isChild = window !== top && parent === top && document.body !== null;
  return isChild ? { width: innerWidth, height: innerHeight } : null;
}

function answerOwnFrame(kind: PromptKind): Promise<boolean> | undefined {
  return (globalThis as AnswererGlobal).winnowAnswerer?.(document.body, kind);
}

/** Nothing ties a frame's element to its document from outside but their size, so one that has a twin is left alone. */
async function findFrames(address: Address, sizes: Size[]): Promise<Address[]> {
  const { tabId } = address;
  const found = await browser.scripting.executeScript({
    target: { tabId, allFrames: true },
    func: sizeOfChildFrame,
    injectImmediately: true,
  });
  // Frames can be addressed only by their tab, which may have gone on to another page.
  await askTab(address, { type: 'ping' });
  return sizes.flatMap(({ width, height }) => {
    const fitting = found.filter(({ result }) => {
      const size = result as Size | null;
      return size && Math.abs(size.width - width) <= 2 && Math.abs(size.height - height) <= 2;
    });
    const [{ frameId, documentId } = {}] = fitting as Partial<Address>[];
    return fitting.length === 1 ? { tabId, frameId, documentId } : [];
  });
}

/** Resolves to whether one of the frames was answered. `hasPressedAnswer` speaks for one that can no longer say. */
export async function answerInFrames(
  address: Address,
  kind: PromptKind,
  sizes: Size[],
  hasPressedAnswer: () => boolean,
): Promise<boolean> {
  for (const frame of await findFrames(address, sizes)) {
    const target = await targetOf(await injectOnDemand(frame, 'answerer'));
    const results = await browser.scripting
      .executeScript({ target, func: answerOwnFrame, args: [kind], injectImmediately: true })
      .catch(() => []);
    // A manager removes its frame as soon as it has its answer, and no result then comes back.
    if (results.at(0)?.result ?? hasPressedAnswer()) return true;
  }
  return false;
}
