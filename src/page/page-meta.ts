import type { PageMeta } from '../core/snapshot/snapshot';

const MAX_LENGTH = 400;

function metaContent(selector: string): string {
  return (
    document.head?.querySelector(selector)?.getAttribute('content')?.slice(0, MAX_LENGTH) ?? ''
  );
}

export function readPageMeta(): PageMeta {
  return {
    url: location.href,
    title: document.title.slice(0, MAX_LENGTH),
    description: metaContent('meta[name="description" i], meta[property="og:description"]'),
    keywords: metaContent('meta[name="keywords" i]'),
    type: metaContent('meta[property="og:type"]'),
  };
}
