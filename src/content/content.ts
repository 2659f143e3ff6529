// The only script that every page gets. It reads the settings and, unless the site is Off, has the
// worker inject the cleaner.
import { siteAt } from '../common/site';
import { anticipate, type Anticipated } from '../features/memory/page/anticipate';
import { removeToken } from '../page/session/site-token';
import { warnOfWorker } from '../platform/alive';
import { ownDocument } from '../protocol/address';
import { loadScript } from '../protocol/load-script';
import { answerMessages, documentOf, isExtensionPage } from '../protocol/transport';
import { levelFor } from '../storage/settings/settings';
import type { Cleaner, CleanerGlobal } from './cleaner';
import { takeOver } from './instance';
import { readStored, type Stored } from './read-stored';
import { ToolbarLevel } from './toolbar-level';

const site = siteAt(location);
const toolbar = new ToolbarLevel();
let stored: Promise<Stored>;
let anticipated: Anticipated | undefined;
let loading: Promise<Cleaner> | undefined;
let cleaner: Cleaner | undefined;

async function load(): Promise<Cleaner> {
  const create = await loadScript('cleaner', () => (globalThis as CleanerGlobal).winnowCleaner);
  return (cleaner = create(await stored, anticipated, refresh, toolbar));
}

function openCleaner(): Promise<Cleaner> {
  return (loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));
}

/** Reads the settings and the site's data, and follows them. */
async function refresh(): Promise<void> {
  const reading = (stored = readStored(site));
  const { settings, site: data } = await reading;
  const level = levelFor(settings, site);
  if (level === 'off') removeToken();
  if (cleaner) return cleaner.follow(await reading);
  toolbar.show(level, settings.level);
  anticipated?.cancel();
  if (level === 'off') return;
  if (data?.record !== undefined) anticipated = anticipate(data.record, level, settings, site);
  // A prerendered page may never be visited.
  if (!(document as { prerendering?: boolean }).prerendering) await openCleaner();
}

function follow(): void {
  refresh().catch(warnOfWorker);
}

function resume(): void {
  toolbar.reset();
  follow();
}

function start(): void {
  follow();
  answerMessages(async (received, sender) => {
    // The worker's messages carry no address in every browser, and no tab in any.
    if (sender.tab && !isExtensionPage(sender))
      throw new Error("Only Winnow's own pages may ask a tab.");
    if ((documentOf(received) ?? ownDocument()) !== ownDocument())
      throw new Error('The tab has gone on to another page.');
    // These three carry nothing to check, and must not wake the cleaner of a site that is Off.
    const { type } = Object(received) as { type?: unknown };
    if (type === 'ping') return undefined;
    if (type === 'poll-frames') return cleaner?.pollFrames();
    return type === 'refresh' ? refresh() : (await openCleaner()).answer(received);
  });
  // A page that is prerendered or in the back/forward cache misses the worker's messages, and has no badge.
  document.addEventListener('prerenderingchange', resume);
  addEventListener('pageshow', (event) => event.persisted && resume());
}

if (takeOver(() => cleaner?.stop())) start();
