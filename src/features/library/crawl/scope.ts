export const MAX_DEPTH = 3;
export const MAX_LINKS_PER_PAGE = 300;
export const MAX_PAGE_BYTES = 5_000_000;
export const DEFAULT_PAGE_CAP = 100;
export const MAX_PAGE_CAP = 1000;

export interface Scope {
  start: string;
  prefix: string;
  pageCap: number;
}

/** An address as it is requested, or `null` for one that is not on the web. */
export function requestAddress(address: string, base?: string): string | null {
  if (!URL.canParse(address, base)) return null;
  const url = new URL(address, base);
  url.hash = url.username = url.password = '';
  return /^https?:$/.test(url.protocol) ? url.href : null;
}

/** The folder that a page is in. */
export function suggestPrefix(start: string): string {
  return requestAddress('.', start) ?? '';
}

export function parseScope(typedStart: string, typedPrefix: string, pageCap: number): Scope {
  const start = requestAddress(typedStart.trim());
  if (start === null) throw new Error('The first page must be an http or https address.');
  const { origin } = new URL(start);
  const typed = typedPrefix.trim();
  const prefix = requestAddress(typed, typed.startsWith('/') ? origin : undefined);
  if (prefix === null || new URL(prefix).origin !== origin)
    throw new Error(`The prefix must start with ${origin}/, as the first page does.`);
  return { start, prefix, pageCap };
}

/** A page's links under the prefix, each once. */
export function linksInScope(links: string[], { prefix }: Scope): string[] {
  const addresses = new Set(links.flatMap((link) => requestAddress(link) ?? []));
  return [...addresses].filter((link) => link.startsWith(prefix));
}
