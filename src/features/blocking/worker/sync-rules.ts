import { dequal } from 'dequal/lite';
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
import { dynamicRules, isForOpenTab, openTabRules, sessionRules, type Rule } from '../rules';

type Update = Parameters<DeclarativeNetRequest.Static['updateDynamicRules']>[0];

/** Throws the cause if they cannot be read. */
export async function loadSources({ unusedDays }: Settings): Promise<Sources> {
  const stored = await browser.storage.local.get(SOURCES_KEY);
  return withoutUnused(parseSources(stored[SOURCES_KEY]), unusedDays, Date.now());
}

function numbered(rules: Rule[]): DeclarativeNetRequest.Rule[] {
  return rules.map((rule, index) => ({ ...rule, id: index + 1 }));
}

function isSame(present: DeclarativeNetRequest.Rule[], rules: Rule[]): boolean {
  return dequal(
    present.toSorted((a, b) => a.id - b.id),
    numbered(rules),
  );
}

function replacing(present: { id: number }[], rules: Rule[]): Update {
  return { removeRuleIds: present.map(({ id }) => id), addRules: numbered(rules) };
}

async function installSessionRules(settings: Settings): Promise<void> {
  const present = await browser.declarativeNetRequest.getSessionRules();
  const privateSites = await loadPrivateSites();
  const rules = sessionRules(settings, privateSites);
  const standing = present.filter((rule) => !isForOpenTab(rule));
  if (isSame(standing, rules)) return;
  rules.push(...openTabRules(settings, privateSites, await browser.tabs.query({})));
  await browser.declarativeNetRequest.updateSessionRules(replacing(present, rules));
}

/** The browser swaps each set in one step, so no request meets half of one. */
export async function installRules(settings: Settings, learned: Source[]): Promise<void> {
  await installSessionRules(settings);
  const platform = { isFirefox: browserName() === 'firefox', ownHost: location.hostname };
  const present = await browser.declarativeNetRequest.getDynamicRules();
  const rules = dynamicRules(settings, learned, platform);
  if (!isSame(present, rules))
    await browser.declarativeNetRequest.updateDynamicRules(replacing(present, rules));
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
