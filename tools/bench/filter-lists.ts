import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FiltersEngine, Request } from '@ghostery/adblocker';
import { PROJECT_ROOT } from '../browser/extension';

// The lists are GPL. They are fetched as a yardstick, and never shipped or committed.
const PACKAGE = '@adguard/dnr-rulesets@3.3.20260320140136';
/** AdGuard's base, social and annoyance lists. */
const RULESETS = [2, 4, 18, 19, 20, 21, 22];
const FOLDER = join(PROJECT_ROOT, '.cache/filter-lists');

export interface PageNames {
  classes: string[];
  ids: string[];
  hrefs: string[];
}

function rulesetFile(id: number): string {
  return `package/dist/filters/declarative/ruleset_${id}/ruleset_${id}.json`;
}

function readLists(): string {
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
  ).join('\n');
}

/** Returns the function that gives the selectors which the lists hide on a page. */
export function loadFilterLists(): (url: string, names: PageNames) => string[] {
  const engine = FiltersEngine.parse(readLists());
  return (url, names) => {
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
  };
}
