import { siteOf } from './site';

const HOST =
  /^(?:[a-z\d_](?:[a-z\d_-]*[a-z\d_])?\.)*[a-z\d_](?:[a-z\d_-]*[a-z\d_])?$|^\[[\da-f:]+\]$/;

/** The site that a person means by `Example.com`, `https://www.example.com:8080/a` or `bücher.de`. */
export function parseTypedSite(typed: string): string {
  const text = typed.trim().replace(/^\*\./, '');
  const site = siteOf(/^(?:[a-z][a-z\d+.-]*:\/\/|file:)/i.test(text) ? text : `https://${text}`);
  if (site === null || (site !== 'file:' && !HOST.test(site)))
    throw new Error(`“${typed.slice(0, 80)}” is not a site. Give one like example.com.`);
  return site;
}
