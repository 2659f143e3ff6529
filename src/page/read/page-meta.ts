import type { PageMeta } from '../../engine/snapshot/snapshot';
import { selectAll } from './dom';

const MAX_LENGTH = 400;
const MAX_SCRIPTS = 8;
const MAX_SCRIPT_LENGTH = 60_000;

export function metaContent(page: Document, selector: string): string {
  return page.head?.querySelector(selector)?.getAttribute('content')?.slice(0, MAX_LENGTH) ?? '';
}

/** Of the head, Calm reads only the title. */
export function bareMeta(): PageMeta {
  // A frame that its page fills has no address, and all its links would seem to leave the site.
  const url = location.protocol === 'about:' ? document.baseURI : location.href;
  const title = document.title.slice(0, MAX_LENGTH);
  return { url, title, description: '', keywords: '', type: '', linkedData: [] };
}

export function readPageMeta(page: Document = document, url: string = location.href): PageMeta {
  return {
    url,
    title: page.title.slice(0, MAX_LENGTH),
    description: metaContent(page, 'meta[name="description" i], meta[property="og:description"]'),
    keywords: metaContent(page, 'meta[name="keywords" i]'),
    type: metaContent(page, 'meta[property="og:type"]'),
    linkedData: selectAll(page.documentElement, 'script[type="application/ld+json"]')
      .slice(0, MAX_SCRIPTS)
      .map(({ textContent }) => textContent)
      .filter(({ length }) => length <= MAX_SCRIPT_LENGTH),
  };
}
