import { errorMessage } from '../../common/error-message';
import { readChoices } from '../choice-store';
import { RULES_PREFIX } from './key';
import { parseRules, RULES_VERSION, type SiteRules } from './rule';

export async function loadRules(site: string, isPrivate: boolean): Promise<SiteRules> {
  return parseRules(site, await readChoices(RULES_PREFIX + site, isPrivate));
}

export function storedRules(site: string, { rules, damaged }: SiteRules): Record<string, unknown> {
  return { [RULES_PREFIX + site]: { version: RULES_VERSION, rules: [...damaged, ...rules] } };
}

export interface PerSite<Value> {
  values: Record<string, Value>;
  /** Why the other sites' entries cannot be read. */
  errors: Record<string, string>;
}

/** Opens each entry of `stored` whose key is `prefix` and a site. */
export function perSite<Value>(
  stored: Record<string, unknown>,
  prefix: string,
  parse: (site: string, stored: unknown) => Value,
): PerSite<Value> {
  const [values, errors] = [new Map<string, Value>(), new Map<string, string>()];
  for (const [key, value] of Object.entries(stored)) {
    if (!key.startsWith(prefix)) continue;
    const site = key.slice(prefix.length);
    try {
      values.set(site, parse(site, value));
    } catch (error) {
      errors.set(site, errorMessage(error));
    }
  }
  return { values: Object.fromEntries(values), errors: Object.fromEntries(errors) };
}
