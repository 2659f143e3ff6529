import browser from 'webextension-polyfill';
import type { Address } from '../../protocol/address';
import { injectOnDemand, targetOf } from '../../protocol/inject';
import type { PageContent } from './store/page';

/** What the saver's script leaves on the tab's isolated global. */
export interface SaverGlobal {
  winnowSaver: () => Promise<{ content: PageContent } | { error: string }>;
}

/** Runs in the tab. */
function callSaver(): unknown {
  return (globalThis as unknown as SaverGlobal).winnowSaver();
}

/** The result comes from the page's process, so it is not yet validated. */
export async function readTabContent(address: Address): Promise<unknown> {
  const injected = await injectOnDemand(address, 'saver');
  const [frame] = await browser.scripting.executeScript({
    target: await targetOf(injected),
    injectImmediately: true,
    func: callSaver,
  });
  const { content, error } = Object(frame?.result) as { content?: unknown; error?: unknown };
  if (content) return content;
  throw new Error(typeof error === 'string' ? error : 'The page changed before it could be read.');
}
