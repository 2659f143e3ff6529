// The rules that let ads load where the user wants them.
//
// Only `allowAllRequests` can tell a site from its subdomains. But Chromium applies it once it has heard
// of a page's commit, which the page's first requests can overtake, and forgets it when the rules
// change. A list of domains has neither fault, so one stands beside it wherever it takes in no other site.
import { parse } from 'tldts';
import type { Tabs } from 'webextension-polyfill';
import { siteOf } from '../../common/site';
import { blocksOn, siteSettings, type Settings } from '../../storage/settings/settings';
import { allow, allowInside, isDomain, Priority } from './rule';
import type { Condition, Platform, Rule } from './rule';
import { isUnder } from './third-party';

/** Firefox takes 5,000 rules. The sites past these share one, which lets ads load on their subdomains too. */
const MAX_EXACT_SITES = 1500;

export type Tab = Pick<Tabs.Tab, 'id' | 'url' | 'incognito'> & { pendingUrl?: string };

export function sitesWhere(blocks: boolean, settings: Settings): string[] {
  return Object.keys(settings.sites).filter((site) => blocksOn(settings, site) === blocks);
}

function hostsOf(site: string): string[] {
  return [site, `www.${site}`].filter(isDomain);
}

/** An initiator is the next best thing to the page, but can also be a frame in another. */
function inPages(hosts: string[], { hasTopDomains }: Platform): Condition {
  return hasTopDomains ? { topDomains: hosts } : { initiatorDomains: hosts };
}

function outsidePages(hosts: string[], { hasTopDomains }: Platform): Condition {
  if (hosts.length === 0) return {};
  return hasTopDomains ? { excludedTopDomains: hosts } : { excludedInitiatorDomains: hosts };
}

function allowOnSites(settings: Settings, platform: Platform): Rule[] {
  const sites = sitesWhere(false, settings);
  const named = sites.filter(isDomain);
  const rest = named.slice(MAX_EXACT_SITES);
  const rules = [
    ...named
      .slice(0, MAX_EXACT_SITES)
      .flatMap(hostsOf)
      .map((host) => ({ requestDomains: [host], urlFilter: `://${host}^` })),
    ...(rest.length > 0 ? [{ requestDomains: rest }] : []),
    ...(sites.includes('file:') ? [{ urlFilter: '|file:' }] : []),
  ].map((condition) => allowInside('main_frame', condition));
  // A registered domain has other sites under it. Its `www` host and its subdomains seldom have.
  const leaves = named.flatMap(hostsOf).filter((host) => parse(host).domain !== host);
  if (platform.isFirefox || leaves.length === 0) return rules;
  const blocking = sitesWhere(true, settings).filter(
    (site) => isDomain(site) && leaves.some((leaf) => isUnder(site, leaf)),
  );
  return [...rules, allow({ ...inPages(leaves, platform), ...outsidePages(blocking, platform) })];
}

/** For when the sites that block are the exception. */
function allowElsewhere(settings: Settings, platform: Platform): Rule[] {
  const sites = sitesWhere(true, settings);
  const named = sites.filter(isDomain);
  // An address has no subdomains.
  const parents = named.filter((site) => isDomain(`www.${site}`));
  const subdomains = parents.slice(0, MAX_EXACT_SITES).map((site) => ({
    requestDomains: [site],
    urlFilter: `.${site}^`,
    excludedRequestDomains: [
      `www.${site}`,
      ...named.filter((own) => own !== site && isUnder(own, site)),
    ],
  }));
  const others = named.length > 0 ? { excludedRequestDomains: named } : { urlFilter: '*' };
  const rules = [others, ...subdomains].map((own) => allowInside('main_frame', own));
  // It would also cover a blocking site that no domain names.
  const isExact = !platform.isFirefox && named.length === sites.length;
  return isExact ? [...rules, allow(outsidePages(named, platform))] : rules;
}

function allowedHostsOf(settings: Settings, site: string): string[] {
  return siteSettings(settings, site).allowedHosts?.filter(isDomain) ?? [];
}

/** The rules of each host name all the sites that allow it. */
function allowHosts(settings: Settings, { hasTopDomains }: Platform): Rule[] {
  const sitesByHost = new Map<string, string[]>();
  for (const site of Object.keys(settings.sites).filter(isDomain))
    for (const host of allowedHostsOf(settings, site))
      sitesByHost.set(host, [...(sitesByHost.get(host) ?? []), site]);
  return [...sitesByHost].flatMap(([host, sites]) => {
    const condition = { requestDomains: [host], initiatorDomains: sites };
    const inFrames = hasTopDomains ? [allow({ topDomains: sites, initiatorDomains: [host] })] : [];
    return [allow(condition), allowInside('sub_frame', condition), ...inFrames];
  });
}

export function siteExceptions(settings: Settings, platform: Platform): Rule[] {
  const allowSites = blocksOn(settings, null) ? allowOnSites : allowElsewhere;
  return [...allowSites(settings, platform), ...allowHosts(settings, platform)];
}

/** A site's service worker fetches for its pages, from no tab and inside no frame. */
export function workerExceptions(settings: Settings): Rule[] {
  if (!blocksOn(settings, null)) return [allow({ tabIds: [-1] })];
  const initiatorDomains = sitesWhere(false, settings).filter(isDomain);
  return initiatorDomains.length > 0 ? [allow({ tabIds: [-1], initiatorDomains })] : [];
}

/** For the page that a tab shows or is opening. They outlast a change of rules, and reach pages that no domain names. */
export function tabExceptions(tab: Tab, settings: Settings, platform: Platform): Rule[] {
  return [tab.url, tab.pendingUrl].flatMap((url = '') => {
    const site = siteOf(url);
    if (tab.id === undefined || site === null) return [];
    const { hostname } = new URL(url);
    const isNamed = isDomain(hostname);
    const inTab = { tabIds: [tab.id], ...(isNamed && inPages([hostname], platform)) };
    const hosts = isNamed ? [] : allowedHostsOf(settings, site);
    if (blocksOn(settings, site) && hosts.length === 0) return [];
    const condition = blocksOn(settings, site) ? { ...inTab, requestDomains: hosts } : inTab;
    return [
      allow(condition, Priority.Always),
      allowInside('sub_frame', condition, Priority.Always),
    ];
  });
}
