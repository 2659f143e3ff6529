import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { stylesheet } from '../../../page/write/stylesheet';
import { randomId, type Address } from '../../../protocol/address';
import type {
  FrameAddress,
  FrameSearch,
  SUPERVISOR_MESSAGES,
} from '../../../protocol/frame-messages';
import { FrameReportSchema } from '../../../protocol/frame-report';
import { injectOnDemand, insertStyles } from '../../../protocol/inject';
import type { Handlers } from '../../../protocol/message';
import type { PageSender } from '../../../protocol/sender';
import { askTab } from '../../../protocol/transport';
import { holdsContent } from './holds-content';
import { sampleOwnFrame, type FrameSample } from './sample-frame';

/** Frames can be addressed only by their tab, so only the page that the tab shows may do so. */
function isShownPage({ frameId, isActive }: PageSender): boolean {
  return !frameId && isActive;
}

async function openFrame(
  sender: PageSender,
  search: FrameSearch,
  wordsAround: number,
): Promise<FrameAddress | null> {
  const { tabId } = sender;
  const results = await browser.scripting.executeScript({
    target: { tabId, allFrames: true },
    func: sampleOwnFrame,
    args: [search, randomId()],
    injectImmediately: true,
  });
  const found = results.filter((own) => own?.result);
  if (found.length !== 1) return null;
  const { frameId, documentId } = found[0] as Pick<Address, 'documentId'> & { frameId: number };
  const sample = found[0].result as FrameSample;
  if (!holdsContent(sample, wordsAround)) return null;
  // The tab may have gone on to another page.
  await askTab(sender, { type: 'ping' });
  // Should the frame have gone on too, its next document has another name, and the cleaner stays idle.
  const address = { tabId, frameId, documentId };
  await Promise.all([
    injectOnDemand(address, 'frame-cleaner'),
    insertStyles(address, stylesheet()),
  ]);
  return { frameId, document: sample.document };
}

// A frame can navigate or be removed at any step. That is an answer, and no fault to try again for.
export const supervisorHandlers: Handlers<typeof SUPERVISOR_MESSAGES, PageSender> = {
  'open-frame': ({ search, wordsAround }, sender) =>
    isShownPage(sender) ? openFrame(sender, search, wordsAround).catch(() => null) : null,
  async 'ask-frame'({ frame, request }, sender) {
    if (!isShownPage(sender)) return null;
    const reply = await askTab({ ...frame, tabId: sender.tabId }, request).catch(() => null);
    return reply && v.parse(FrameReportSchema, reply);
  },
};
