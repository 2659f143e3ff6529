import { siteOf } from './site';

const HOST = /^(?:[\w-]+\.)*[\w-]+$|^\[[\da-f:]+\]$/;

/** The site that a person means by `Example.com`, `https://www.example.com:8080/a` or `bücher.de`. */
export function parseTypedSite(typed: string): string {
  const text = typed.trim();
  const quoted = `“${text.slice(0, 80)}”`;
  if (/^(?:[a-z*]+:\/\/)?[^/]*\*/i.test(text))
    throw new Error(
      `${quoted} has a wildcard, which Winnow does not take. Each subdomain is a site of its own: give one like news.example.com.`,
    );
  const site = siteOf(/^(?:[a-z][a-z\d+.-]*:\/\/|file:)/i.test(text) ? text : `https://${text}`);
  if (site === null || (site !== 'file:' && !HOST.test(site)))
    throw new Error(`${quoted} is not a site. Give one like example.com.`);
  return site;
}

/** A site in a backup: any name that a page can have had, or else one that a person typed. */
export function parseStoredSite(name: string): string {
  const isOwn = !name.includes('*') && siteOf(`https://${name}`) === name;
  return isOwn ? name : parseTypedSite(name);
}
