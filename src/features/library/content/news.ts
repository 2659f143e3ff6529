import type { Genre } from '../../../engine/genre/genre';

export interface NewsEvidence {
  url: string;
  genre: Genre;
  text: string;
  /** The schema.org types that the page gives itself. */
  types: string[];
  /** The site's name and the page's section, from its metadata. */
  publication: string;
  /** It has metadata that only newsrooms set, or a paywall's. */
  hasNewsroomMarkup: boolean;
}

const NEWS_NAME =
  /news(?!letter)|\bpress|nachrichten|noticia|notizie|nieuws|actualit|novost|новост|ειδησ|新闻|新聞|ニュース|뉴스|أخبار|समाचार/i;
const PAPER_NAME =
  /(?:times|post|herald|tribune|gazette|daily|telegraph|observer|chronicle|zeitung|diario)\b/i;
const DATED_PATH = /\/20\d\d[/-]?[01]\d[/-]?[0-3]\d\b/;
const GUIDE_PATH =
  /\b(?:best|top-?\d+|how-to|what-is|trends|tips|guides?|reviews?|opinion|shopping)\b/;
const ATTRIBUTION =
  /\b(?:said|says|told|announced|spokes(?:person|man|woman)|sagte|dijo|disse|déclaré)\b|заявил|сообщ|δήλωσε|表示|记者|報道|밝혔/gi;
const LATELY =
  /\b(?:on (?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|yesterday|(?:this|last) (?:week|month)|today announced)\b/gi;
const CHARACTERS_PER_ATTRIBUTION = 2500;
const ENOUGH = 3;

/**
 * News is an article with three points of evidence. No one sign is enough: blogs declare
 * themselves news for search engines, and newspapers publish guides.
 */
export function isNews(page: NewsEvidence): boolean {
  if (page.genre !== 'article') return false;
  const { hostname, pathname } = new URL(page.url);
  const folders = pathname.replace(/[^/]*\/?$/, '');
  const attributions = page.text.match(ATTRIBUTION)?.length ?? 0;
  const signs: [boolean, number][] = [
    [page.types.some((type) => /NewsArticle$|^LiveBlogPosting$/.test(type)), 2],
    [attributions >= Math.max(2, page.text.length / CHARACTERS_PER_ATTRIBUTION), 2],
    [NEWS_NAME.test(`${hostname}${folders} ${page.publication}`), 1],
    [PAPER_NAME.test(`${hostname} ${page.publication}`), 1],
    [page.hasNewsroomMarkup || page.types.includes('NewsMediaOrganization'), 1],
    [DATED_PATH.test(pathname), 1],
    [page.text.search(LATELY) >= 0, 1],
    [GUIDE_PATH.test(pathname), -2],
    [/\bblogs?\b/.test(hostname + folders), -1],
  ];
  return signs.reduce((sum, [shows, points]) => sum + (shows ? points : 0), 0) >= ENOUGH;
}
