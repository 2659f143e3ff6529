import { dequal } from 'dequal/lite';
import browser, { type Tabs } from 'webextension-polyfill';
import { errorMessage } from '../../../common/error-message';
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
import type { Platform, Rule } from '../rule';
import { dynamicRules, sessionRules } from '../rules';

/** Whether the browser refused the last update. Each start of the worker makes one. */
let isRefused = false;

/** Throws the cause if they cannot be read. */
export async function loadSources({ unusedDays }: Settings): Promise<Sources> {
  const stored = await browser.storage.local.get(SOURCES_KEY);
  return withoutUnused(parseSources(stored[SOURCES_KEY]), unusedDays, Date.now());
}

function platform(): Platform {
  const { RuleConditionKeys = {} } = browser.declarativeNetRequest as {
    RuleConditionKeys?: object;
  };
  return {
    isFirefox: browserName() === 'firefox',
    hasTopDomains: 'TOP_DOMAINS' in RuleConditionKeys,
    ownHost: location.hostname,
  };
}

/** The browser swaps a set in one step, so no request meets half of one. */
async function replace(set: 'Dynamic' | 'Session', rules: Rule[]): Promise<void> {
  const present = await browser.declarativeNetRequest[`get${set}Rules`]();
  const addRules = rules.map((rule, index) => ({ ...rule, id: index + 1 }));
  // Firefox pads the rules that it returns with `null`.
  const unpadded = JSON.stringify(
    present.toSorted((a, b) => a.id - b.id),
    (_key, value: unknown) => value ?? undefined,
  );
  if (dequal(JSON.parse(unpadded), addRules)) return;
  const removeRuleIds = present.map(({ id }) => id);
  await browser.declarativeNetRequest[`update${set}Rules`]({ removeRuleIds, addRules });
}

/** If the browser refuses them, it is left with none: the old ones may block where the user has since said not to. */
export async function installRules(settings: Settings, learned: Source[]): Promise<void> {
  try {
    const [privateSites, tabs] = await Promise.all([loadPrivateSites(), browser.tabs.query({})]);
    await replace('Session', sessionRules({ settings, privateSites, learned, tabs }, platform()));
    await replace('Dynamic', dynamicRules(settings, platform()));
    isRefused = false;
  } catch (cause) {
    isRefused = true;
    await Promise.all([replace('Dynamic', []), replace('Session', [])]);
    const message = `Nothing is being blocked, because the browser refused Winnow’s rules: ${errorMessage(cause)}`;
    throw new Error(message, { cause });
  }
}

export function hasRules(): boolean {
  return !isRefused;
}

/** Brings the browser's rules into line with what is stored. Damaged sources leave the shipped rules at work. */
export function syncRules(): Promise<void> {
  return serially(async () => {
    const settings = await loadSettings(false);
    listenToTabs(settings.blocking);
    const sources = settings.blocking
      ? await loadSources(settings).catch(() => NO_SOURCES)
      : NO_SOURCES;
    await installRules(settings, sources.learned);
  });
}

function onTabsChanged(): void {
  syncRules().catch(console.error);
}

function onTabUpdated(_tabId: number, { url }: Tabs.OnUpdatedChangeInfoType): void {
  if (url !== undefined) onTabsChanged();
}

function listenToTabs(isWanted: boolean): void {
  const { onCreated, onRemoved, onUpdated } = browser.tabs;
  if (onUpdated.hasListener(onTabUpdated) === isWanted) return;
  const change = isWanted ? 'addListener' : 'removeListener';
  onCreated[change](onTabsChanged);
  onRemoved[change](onTabsChanged);
  onUpdated[change](onTabUpdated);
}

/** Some rules name tabs. The listeners attach at once, as the worker can be started for them, and go if blocking is off. */
export async function followTabs(): Promise<void> {
  listenToTabs(true);
  const { blocking } = await serially(() => loadSettings(false));
  if (blocking) await syncRules();
  else listenToTabs(false);
}
