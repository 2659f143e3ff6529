import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FiltersEngine, Request } from '@ghostery/adblocker';
import { unpack } from './npm-package';

// The lists are GPL. They are fetched to label and to measure, and never shipped or committed.
const PACKAGE = '@adguard/dnr-rulesets@3.3.20260320140136';
/** AdGuard's lists, by what they hide. A block in several counts for the first. */
const LISTS = {
  'Cookie notices': 18,
  Ads: 2,
  Social: 4,
  'Pop-ups': 19,
  'App banners': 20,
  Widgets: 22,
  'Other annoyances': 21,
};
const RULESETS = Object.values(LISTS);

export type ListSelectors = [list: string, selectors: string[]][];

interface PageNames {
  classes: string[];
  ids: string[];
  hrefs: string[];
}

/** Runs inside the page. */
export function collectNames(): PageNames {
  const all = [...document.querySelectorAll('*')];
  return {
    classes: [...new Set(all.flatMap((element) => [...element.classList]))],
    ids: [...new Set(all.flatMap((element) => element.getAttribute('id') ?? []))],
    hrefs: [...new Set(all.flatMap((element) => element.getAttribute('href') ?? []))],
  };
}

function rulesetFile(id: number): string {
  return `dist/filters/declarative/ruleset_${id}/ruleset_${id}.json`;
}

function readLists(): string[] {
  const folder = unpack(PACKAGE, RULESETS.map(rulesetFile));
  type Ruleset = [{ metadata: { rawFilterList: string } }];
  return RULESETS.map(
    (id) =>
      (JSON.parse(readFileSync(join(folder, rulesetFile(id)), 'utf8')) as Ruleset)[0].metadata
        .rawFilterList,
  );
}

function selectorsOf(engine: FiltersEngine, url: string, names: PageNames): string[] {
  const { hostname, domain } = Request.fromRawDetails({ url });
  const { matches } = engine.matchCosmeticFilters({
    url,
    hostname,
    domain,
    ...names,
    getInjectionRules: false,
  });
  return matches.flatMap(({ filter, exception }) =>
    filter && !exception && !filter.hasCustomStyle() ? filter.getSelector() : [],
  );
}

/** Returns the function that gives, for each list, the selectors that it hides on a page. */
export function loadFilterLists(): (url: string, names: PageNames) => ListSelectors {
  const lists = readLists();
  // One list's exceptions hold for the others too.
  const together = FiltersEngine.parse(lists.join('\n'));
  const apart = lists.map((list) => FiltersEngine.parse(list));
  return (url, names) => {
    const inForce = new Set(selectorsOf(together, url, names));
    return Object.keys(LISTS).map((list, index) => [
      list,
      selectorsOf(apart[index], url, names).filter((selector) => inForce.has(selector)),
    ]);
  };
}
