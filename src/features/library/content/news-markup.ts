import { getAttribute, selectAll } from '../../../page/read/dom';
import { metaContent } from '../../../page/read/page-meta';
import type { NewsMarkup } from './news';

const NEWSROOM =
  'meta[name="news_keywords" i], meta[property="article:content_tier"], meta[property="article:opinion"], meta[name^="parsely-" i], meta[name="byl"]';

/** What the page says of itself. JSON-LD is often malformed, so it is scanned and not parsed. */
export function readNewsMarkup(page: Document): NewsMarkup {
  const root = page.documentElement;
  const declared = [
    ...selectAll(root, 'script[type="application/ld+json"]').flatMap(
      ({ textContent }) => textContent?.match(/"@type"\s*:\s*(?:"[^"]*"|\[[^\]]{0,200}\])/g) ?? [],
    ),
    ...selectAll(root, '[itemtype]').map((item) => getAttribute.call(item, 'itemtype') ?? ''),
  ];
  return {
    types: declared.flatMap((declaration) => declaration.match(/[A-Z]\w+/g) ?? []),
    publication: ['og:site_name', 'article:section']
      .map((name) => metaContent(page, `meta[property="${name}"]`))
      .join(' '),
    hasNewsroomMarkup: selectAll(root, NEWSROOM).length > 0,
    isBlogSoftware: /wordpress|blogger|ghost|hugo|jekyll|shopify/i.test(
      metaContent(page, 'meta[name="generator" i]'),
    ),
  };
}
