import type { AutoConsentCMPRule } from '@duckduckgo/autoconsent';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const ID = 'virtual:autoconsent-rules';

/**
 * Autoconsent's rules that refuse. Left out are those that only hide, those generated for one site,
 * and every step that accepts.
 */
export function autoconsentRules(): Plugin {
  return {
    name: 'winnow:autoconsent-rules',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load(id) {
      if (id !== `\0${ID}`) return undefined;
      const { autoconsent } = createRequire(import.meta.url)(
        '@duckduckgo/autoconsent/rules/rules.json',
      ) as { autoconsent: AutoConsentCMPRule[] };
      const rules = autoconsent
        .filter(({ name, cosmetic }) => !cosmetic && !name.startsWith('auto_'))
        .map(({ name, runContext, minimumRuleStepVersion, detectCmp, detectPopup, optOut }) => ({
          name,
          runContext,
          minimumRuleStepVersion,
          detectCmp,
          detectPopup,
          optOut,
        }));
      return `export default JSON.parse(${JSON.stringify(JSON.stringify(rules))})`;
    },
  };
}
