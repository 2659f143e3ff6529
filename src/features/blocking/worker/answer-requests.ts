import browser from 'webextension-polyfill';
import { siteOf } from '../../../common/site';
import type { BLOCKING_MESSAGES } from '../../../protocol/blocking-messages';
import type { Handlers } from '../../../protocol/message';
import type { PageSender } from '../../../protocol/sender';
import { serially } from '../../../storage/serial';
import { siteSettings } from '../../../storage/settings/settings';
import { loadSettings } from '../../../storage/settings/store';
import {
  nameOf,
  NO_SOURCES,
  parseSources,
  SOURCES_KEY,
  type Sources,
} from '../../../storage/sources/sources';
import { blockedOf } from '../blocked';
import { forget, learn, withoutUnused } from '../learn';
import { partyOf, registrantOf, thirdPartyOf } from '../third-party';
import { hasRules, installRules, loadSources, syncRules } from './sync-rules';

function namesOf({ learned }: Sources): string {
  return learned.map(nameOf).sort().join();
}

/** `null` if they are damaged. The dashboard says so. */
async function readSources(): Promise<Sources | null> {
  const stored = await browser.storage.local.get(SOURCES_KEY);
  try {
    return parseSources(stored[SOURCES_KEY]);
  } catch {
    return null;
  }
}

export const blockingHandlers: Handlers<typeof BLOCKING_MESSAGES, PageSender> = {
  requests: ({ requests, referrer }, { url, isPrivate }) =>
    serially(async () => {
      const [settings, stored] = await Promise.all([loadSettings(isPrivate), readSources()]);
      if (!settings.blocking) return requests.map(() => null);
      const { allowedHosts = [] } = siteSettings(settings, siteOf(url));
      const parsed = requests.map((request) => thirdPartyOf(request, url));
      const blocked = parsed.map((own) =>
        own && hasRules() ? blockedOf(own, stored ?? NO_SOURCES, allowedHosts) : null,
      );
      const thirdParty = parsed.filter((own) => own !== null);
      if (isPrivate || !stored || thirdParty.length === 0) return blocked;

      const visit = {
        site: registrantOf(url),
        referrer: registrantOf(referrer),
        domain: partyOf(new URL(url).hostname),
        now: Date.now(),
      };
      const sources = withoutUnused(
        learn(stored, thirdParty, visit),
        settings.unusedDays,
        visit.now,
      );
      await browser.storage.local.set({ [SOURCES_KEY]: sources });
      // The page can do nothing about a refusal. The popup and the dashboard show it.
      if (namesOf(sources) !== namesOf(stored))
        await installRules(settings, sources.learned).catch(console.error);
      return blocked;
    }),
};

/** `null` forgets all that blocking has learned. */
export async function forgetSource(name: string | null): Promise<void> {
  await serially(async () => {
    if (name === null) return browser.storage.local.remove(SOURCES_KEY);
    const sources = forget(await loadSources(await loadSettings(false)), name);
    await browser.storage.local.set({ [SOURCES_KEY]: sources });
  });
  await syncRules();
}
