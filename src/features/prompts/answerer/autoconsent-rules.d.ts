/** Made by `tools/release/autoconsent-rules.ts`. */
declare module 'virtual:autoconsent-rules' {
  const rules: import('@duckduckgo/autoconsent').AutoConsentCMPRule[];
  export default rules;
}
