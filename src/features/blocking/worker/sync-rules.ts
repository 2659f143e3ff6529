import browser, { type DeclarativeNetRequest } from 'webextension-polyfill';
import { browserName } from '../../../platform/browser-name';
import { serially } from '../../../storage/serial';
import type { Settings } from '../../../storage/settings/settings';
import { loadPrivateSites, loadSettings } from '../../../storage/settings/store';
import {
  NO_SOURCES,
  parseSources,
  SOURCES_KEY,
  type Source,
  type Sources,
} from '../../../storage/sources/sources';
import { withoutUnused } from '../learn';
import { dynamicRules, sessionRules, type Rule } from '../rules';

type Update = Parameters<DeclarativeNetRequest.Static['updateDynamicRules']>[0];

/** Throws the cause if they cannot be read. */
export async function loadSources({ unusedDays }: Settings): Promise<Sources> {
  const stored = await browser.storage.local.get(SOURCES_KEY);
  return withoutUnused(parseSources(stored[SOURCES_KEY]), unusedDays, Date.now());
}

async function replace(
  present: { id: number }[],
  rules: Rule[],
  update: (change: Update) => Promise<void>,
): Promise<void> {
  if (present.length + rules.length === 0) return;
  const addRules = rules.map((rule, index) => ({ ...rule, id: index + 1 }));
  await update({ removeRuleIds: present.map(({ id }) => id), addRules });
}

/** The browser swaps each set in one step, so no request meets half of one. */
export async function installRules(settings: Settings, learned: Source[]): Promise<void> {
  const rules = browser.declarativeNetRequest;
  const platform = { isFirefox: browserName() === 'firefox', ownHost: location.hostname };
  await replace(
    await rules.getSessionRules(),
    sessionRules(settings, await loadPrivateSites()),
    (change) => rules.updateSessionRules(change),
  );
  await replace(
    await rules.getDynamicRules(),
    dynamicRules(settings, learned, platform),
    (change) => rules.updateDynamicRules(change),
  );
}

/** Brings the browser's rules into line with what is stored. Damaged sources leave the shipped rules at work. */
export function syncRules(): Promise<void> {
  return serially(async () => {
    const settings = await loadSettings(false);
    const sources = settings.blocking
      ? await loadSources(settings).catch(() => NO_SOURCES)
      : NO_SOURCES;
    await installRules(settings, sources.learned);
  });
}
