import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FiltersEngine, Request } from '@ghostery/adblocker';
import { PROJECT_ROOT } from '../browser/extension';

// The lists are GPL. They are fetched as a yardstick, and never shipped or committed.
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
const FOLDER = join(PROJECT_ROOT, '.cache/filter-lists');

export type ListSelectors = [list: string, selectors: string[]][];

export interface PageNames {
  classes: string[];
  ids: string[];
  hrefs: string[];
}

function rulesetFile(id: number): string {
  return `package/dist/filters/declarative/ruleset_${id}/ruleset_${id}.json`;
}

function readLists(): string[] {
  if (!RULESETS.every((id) => existsSync(join(FOLDER, rulesetFile(id))))) {
    mkdirSync(FOLDER, { recursive: true });
    // Only the tarball: the package's own dependencies do not install.
    const tarball = execFileSync('npm', ['pack', '--silent', PACKAGE], {
      cwd: FOLDER,
      encoding: 'utf8',
    }).trim();
    execFileSync('tar', ['-xzf', tarball, ...RULESETS.map(rulesetFile)], { cwd: FOLDER });
  }
  type Ruleset = [{ metadata: { rawFilterList: string } }];
  return RULESETS.map(
    (id) =>
      (JSON.parse(readFileSync(join(FOLDER, rulesetFile(id)), 'utf8')) as Ruleset)[0].metadata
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
