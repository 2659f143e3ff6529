import type { DeclarativeNetRequest } from 'webextension-polyfill';
import { blocksOn, type Settings } from '../../storage/settings/settings';
import type { Source } from '../../storage/sources/sources';
import {
  AD_CALLS,
  CODE_FILE,
  CONTENT,
  HINTS,
  NEEDED_FILES,
  NEEDED_SERVICES,
  PIXELS,
} from './evidence';
import type { Kind, Sign } from './evidence';
import {
  siteExceptions,
  sitesWhere,
  tabExceptions,
  workerExceptions,
  type Tab,
} from './exceptions';
import { allow, allowInside, isDomain, Priority } from './rule';
import type { Condition, Platform, Rule } from './rule';

type Types = Record<Kind, DeclarativeNetRequest.ResourceType[]>;

/** Never a page that the user opens, a script, a stylesheet, a font or a video. */
const TYPES: Types = {
  frame: ['sub_frame'],
  picture: ['image'],
  data: ['xmlhttprequest', 'ping', 'other'],
};
/** Firefox sets two more apart, and Chromium refuses their names. */
const FIREFOX_TYPES: Types = {
  ...TYPES,
  picture: [...TYPES.picture, 'imageset'],
  data: [...TYPES.data, 'beacon'],
};

export interface State {
  settings: Settings;
  /** The choices made in private windows. */
  privateSites: Settings['sites'];
  learned: Source[];
  tabs: Tab[];
}

function blocksAnywhere(settings: Settings): boolean {
  return blocksOn(settings, null) || sitesWhere(true, settings).length > 0;
}

function block(signs: Sign[], priority: number, platform: Platform, only?: Condition): Rule[] {
  const types = platform.isFirefox ? FIREFOX_TYPES : TYPES;
  return signs.flatMap(({ kinds, patterns }) =>
    patterns.map((regexFilter) => ({
      priority,
      action: { type: 'block' },
      condition: {
        regexFilter,
        domainType: 'thirdParty',
        excludedInitiatorDomains: [platform.ownHost],
        resourceTypes: kinds.flatMap((kind) => types[kind]),
        ...only,
      },
    })),
  );
}

function learnedRules(learned: Source[], platform: Platform): Rule[] {
  // Sorted, so that a source's use changes no rule.
  const requestDomains = [...new Set(learned.map(({ host }) => host))].filter(isDomain).sort();
  return requestDomains.length > 0 ? block(HINTS, Priority.Hint, platform, { requestDomains }) : [];
}

/** The rules that the browser keeps on disk. Only the settings change them, and there are none while blocking is off. */
export function dynamicRules(settings: Settings, platform: Platform): Rule[] {
  if (!blocksAnywhere(settings)) return [];
  return [
    ...block(PIXELS, Priority.Hint, platform),
    ...CONTENT.map((regexFilter) => allow({ regexFilter }, Priority.Content)),
    ...block(AD_CALLS, Priority.Call, platform),
    ...[CODE_FILE, ...NEEDED_FILES, ...NEEDED_SERVICES].map((regexFilter) =>
      allow({ regexFilter }, Priority.Always),
    ),
    ...NEEDED_SERVICES.map((regexFilter) =>
      allowInside('sub_frame', { regexFilter }, Priority.Always),
    ),
    ...siteExceptions(settings, platform),
  ];
}

/** Private tabs get a whole set of their own above the stored one, since a choice made there can go either way. */
function privateRules(settings: Settings, { learned, tabs }: State, platform: Platform): Rule[] {
  const tabIds = tabs.flatMap(({ id, incognito }) => (incognito && id !== undefined ? id : []));
  if (tabIds.length === 0) return [];
  const own = blocksAnywhere(settings)
    ? [...dynamicRules(settings, platform), ...learnedRules(learned, platform)]
    : [];
  return [allow({}, 0), ...own].map((rule) => ({
    ...rule,
    priority: rule.priority + Priority.Private,
    condition: { ...rule.condition, tabIds },
  }));
}

/** The rules that it keeps in memory: all that learning, tabs and private windows change. */
export function sessionRules(state: State, platform: Platform): Rule[] {
  const { settings, privateSites, learned, tabs } = state;
  const inPrivate = { ...settings, sites: { ...settings.sites, ...privateSites } };
  if (!blocksAnywhere(settings) && !blocksAnywhere(inPrivate)) return [];
  return [
    ...(blocksAnywhere(settings)
      ? [...learnedRules(learned, platform), ...workerExceptions(settings)]
      : []),
    ...(Object.keys(privateSites).length > 0 ? privateRules(inPrivate, state, platform) : []),
    ...tabs.flatMap((tab) => tabExceptions(tab, tab.incognito ? inPrivate : settings, platform)),
  ];
}
