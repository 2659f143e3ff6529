import browser from 'webextension-polyfill';
import type { PageContent } from './store/page';
import { injectOnDemand } from '../../platform/inject';

/** What the saver's script leaves on the tab's isolated global. */
export interface SaverGlobal {
  winnowSaver: () => Promise<{ content: PageContent } | { error: string }>;
}

/** Runs in the tab. */
function callSaver(): unknown {
  return (globalThis as unknown as SaverGlobal).winnowSaver();
}

/** The result comes from the page's process, so it is not yet validated. */
export async function readTabContent(tabId: number): Promise<unknown> {
  await injectOnDemand(tabId, 'saver');
  const [frame] = await browser.scripting.executeScript({
    target: { tabId },
    injectImmediately: true,
    func: callSaver,
  });
  const { content, error } = Object(frame?.result) as { content?: unknown; error?: unknown };
  if (content) return content;
  throw new Error(typeof error === 'string' ? error : 'The page changed before it could be read.');
}
