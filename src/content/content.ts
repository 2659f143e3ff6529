import { siteOf } from '../common/site';
import { warnOfWorker } from '../platform/alive';
import { ownDocument } from '../protocol/address';
import { answerMessages, documentOf, isExtensionPage } from '../protocol/transport';
import { levelFor } from '../storage/settings/settings';
import { takeOver } from './instance';
import { readStored, type Stored } from './read-stored';
import type { Tab } from './tab';

// The rest is in this same file once built, but an `import()` keeps it from running until it is
// needed. On a site that is Off, it never is.
let tab: Tab | undefined;

async function openTab(stored: Stored): Promise<Tab> {
  const { Tab } = await import('./tab');
  return (tab ??= new Tab(stored, refresh));
}

/** Reads the settings and the site's data, and follows them. */
async function refresh(): Promise<void> {
  const stored = await readStored();
  if (tab || levelFor(stored.settings, siteOf(location.href)) !== 'off')
    await (await openTab(stored)).follow(stored);
}

function start(): void {
  const follow = (): Promise<void> => refresh().catch(warnOfWorker);
  const started = follow();
  answerMessages(async (received, sender) => {
    // The worker's messages carry no address in every browser, and no tab in any.
    if (sender.tab && !isExtensionPage(sender))
      throw new Error("Only Winnow's own pages may ask a tab.");
    if ((documentOf(received) ?? ownDocument()) !== ownDocument())
      throw new Error('The tab has gone on to another page.');
    const { answer } = await import('./answer');
    return answer(received, refresh, () =>
      started.then(async () => tab ?? openTab(await readStored())),
    );
  });
  // A page that is prerendered or in the back/forward cache misses the worker's messages, and has no badge.
  document.addEventListener('prerenderingchange', () => void follow());
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) void follow();
  });
}

if (takeOver(() => tab?.stop())) start();
