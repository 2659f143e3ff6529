import type { DeclarativeNetRequest, Tabs } from 'webextension-polyfill';
import { siteOf } from '../../common/site';
import { blocksOn, type Settings } from '../../storage/settings/settings';
import type { Source } from '../../storage/sources/sources';
import { AD_FOLDER, AD_PATTERNS, NEEDED_FILES, NEEDED_SERVICES } from './evidence';
import { isUnder } from './third-party';

export type Rule = Omit<DeclarativeNetRequest.Rule, 'id'>;
type Condition = Rule['condition'];
type ResourceType = DeclarativeNetRequest.ResourceType;

/** Never a page that the user opens, a stylesheet, a font or a video. */
const TYPES: ResourceType[] = ['script', 'sub_frame', 'image', 'xmlhttprequest', 'ping', 'other'];
/** Firefox sets these apart, and Chromium refuses their names. */
const FIREFOX_TYPES: ResourceType[] = ['beacon', 'imageset'];
/** The sites past these share one rule, which lets ads load on their subdomains too. */
const MAX_EXACT_SITES = 600;
const DOMAIN = /^[a-z\d._-]+$/;

export interface Platform {
  isFirefox: boolean;
  /** Of the extension's own pages, whose requests the user has asked for. */
  ownHost: string;
}

function allow(condition: Condition): Rule {
  return { priority: 2, action: { type: 'allow' }, condition };
}

function allowInside(frame: 'main_frame' | 'sub_frame', condition: Condition): Rule {
  const action = { type: 'allowAllRequests' } as const;
  return { priority: 2, action, condition: { ...condition, resourceTypes: [frame] } };
}

/** A list of domains takes in their subdomains, which are sites of their own, so the address is tested too. */
function allowOnSites(sites: string[]): Rule[] {
  const named = sites.filter((site) => DOMAIN.test(site));
  const rest = named.slice(MAX_EXACT_SITES);
  const conditions: Condition[] = [
    ...named
      .slice(0, MAX_EXACT_SITES)
      .flatMap((site) =>
        ['', 'www.'].map((www) => ({ requestDomains: [site], urlFilter: `://${www}${site}^` })),
      ),
    ...(rest.length > 0 ? [{ requestDomains: rest }] : []),
    ...sites.flatMap((site) => (site.startsWith('[') ? { urlFilter: `://${site}` } : [])),
    ...(sites.includes('file:') ? [{ urlFilter: '|file:' }] : []),
  ];
  // Chromium excepts a page only once it has heard of its commit, which its first requests can overtake.
  // A rule by initiator has no such gap, but takes in subdomains, so it suits only `www`.
  const early =
    named.length > 0 ? [allow({ initiatorDomains: named.map((site) => `www.${site}`) })] : [];
  return [...conditions.map((condition) => allowInside('main_frame', condition)), ...early];
}

/** For when the sites that block are the exception. */
function allowElsewhere(sites: string[]): Rule[] {
  const named = sites.filter((site) => DOMAIN.test(site));
  const subdomains = named.slice(0, MAX_EXACT_SITES).map((site) => ({
    requestDomains: [site],
    urlFilter: `.${site}^`,
    excludedRequestDomains: [
      `www.${site}`,
      ...named.filter((own) => own !== site && isUnder(own, site)),
    ],
  }));
  const others = named.length > 0 ? { excludedRequestDomains: named } : { urlFilter: '*' };
  // For a page's first requests, as above. It would also cover a blocking site that no domain names.
  const early = named.length === sites.length ? [allow({ excludedInitiatorDomains: named })] : [];
  return [
    ...[others, ...subdomains].map((condition) => allowInside('main_frame', condition)),
    ...early,
  ];
}

/** One pair of rules for each host, with all the sites that allow it. */
function allowSources(sites: Settings['sites']): Rule[] {
  const pairs = Object.entries(sites).flatMap(([site, { allowedHosts = [] }]) =>
    DOMAIN.test(site) ? allowedHosts.map((host) => ({ site, host })) : [],
  );
  return [...Map.groupBy(pairs, ({ host }) => host)].flatMap(([host, own]) => {
    const condition = { requestDomains: [host], initiatorDomains: own.map(({ site }) => site) };
    return [allow(condition), allowInside('sub_frame', condition)];
  });
}

function exceptedSites(settings: Settings): string[] {
  return Object.keys(settings.sites).filter((site) => !blocksOn(settings, site));
}

function blockingSites(settings: Settings): string[] {
  return Object.keys(settings.sites).filter((site) => blocksOn(settings, site));
}

function blocksAnywhere(settings: Settings): boolean {
  return blocksOn(settings, null) || blockingSites(settings).length > 0;
}

/** The pages and frames in which everything loads. */
function exceptions(settings: Settings): Rule[] {
  return [
    ...NEEDED_SERVICES.map((regexFilter) => allowInside('sub_frame', { regexFilter })),
    ...(blocksOn(settings, null)
      ? allowOnSites(exceptedSites(settings))
      : allowElsewhere(blockingSites(settings))),
    ...allowSources(settings.sites),
  ];
}

/** The rules that the browser keeps on disk. None while blocking is off. */
export function dynamicRules(
  settings: Settings,
  learned: Source[],
  { isFirefox, ownHost }: Platform,
): Rule[] {
  if (!blocksAnywhere(settings)) return [];
  const resourceTypes = isFirefox ? [...TYPES, ...FIREFOX_TYPES] : TYPES;
  const block = (condition: Condition): Rule => ({
    priority: 1,
    action: { type: 'block' },
    condition: {
      domainType: 'thirdParty',
      excludedInitiatorDomains: [ownHost],
      resourceTypes,
      ...condition,
    },
  });
  return [
    ...Object.values(AD_PATTERNS)
      .flat()
      .map((regexFilter) => block({ regexFilter })),
    block({ regexFilter: AD_FOLDER, resourceTypes: ['script', 'sub_frame'] }),
    ...learned.map(({ host, path }) =>
      block({ requestDomains: [host], ...(path && { urlFilter: `||${host}${path}^` }) }),
    ),
    ...[...NEEDED_FILES, ...NEEDED_SERVICES].map((regexFilter) => allow({ regexFilter })),
    ...exceptions(settings),
  ];
}

/**
 * The rules that it keeps in memory. `privateSites` are the choices made in private windows.
 * When a set of rules changes, Chromium forgets which open pages and frames it excepted. So the
 * exceptions stand in this set too, which learning leaves alone.
 */
export function sessionRules(settings: Settings, privateSites: Settings['sites']): Rule[] {
  if (!blocksAnywhere(settings)) return [];
  const inPrivate = exceptedSites({ ...settings, sites: privateSites });
  // A site's service worker fetches for its pages, from no tab and inside no frame.
  const initiatorDomains = [...exceptedSites(settings), ...inPrivate].filter((site) =>
    DOMAIN.test(site),
  );
  const forWorkers = blocksOn(settings, null)
    ? initiatorDomains.length > 0 && allow({ tabIds: [-1], initiatorDomains })
    : allow({ tabIds: [-1] });
  return [
    ...exceptions(settings),
    ...allowOnSites(inPrivate),
    ...allowSources(privateSites),
    ...(forWorkers ? [forWorkers] : []),
  ];
}

/** For the pages that are open when the exceptions themselves change, and both sets with them. */
export function openTabRules(
  settings: Settings,
  privateSites: Settings['sites'],
  tabs: Tabs.Tab[],
): Rule[] {
  if (!blocksAnywhere(settings)) return [];
  const inPrivate = { ...settings, sites: { ...settings.sites, ...privateSites } };
  return tabs.flatMap(({ id, url = '', incognito }) => {
    const site = siteOf(url);
    if (id === undefined || site === null || !DOMAIN.test(site)) return [];
    if (blocksOn(incognito ? inPrivate : settings, site)) return [];
    const condition = { tabIds: [id], initiatorDomains: [site] };
    return [allow(condition), allowInside('sub_frame', condition)];
  });
}

export function isForOpenTab({ condition }: Rule): boolean {
  return condition.tabIds?.some((id) => id >= 0) === true;
}
