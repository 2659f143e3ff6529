import type { PageContent } from '../store/page';
import weights from './news-weights.json';
import { plainTextOf } from './plain-text';

/** What the page says of itself, beyond what is saved. */
export interface NewsMarkup {
  /** The schema.org types that the page gives itself. */
  types: string[];
  /** The site's name and the page's section, from its metadata. */
  publication: string;
  /** It has metadata that only newsrooms set, or a paywall's. */
  hasNewsroomMarkup: boolean;
  /** Its software is a blog's. */
  isBlogSoftware: boolean;
}

export type NewsEvidence = NewsMarkup & Pick<PageContent, 'url' | 'title' | 'genre' | 'html'>;

const NEWS_NAME =
  /news(?!letter)|\bpress|nachrichten|meldung|aktuell|mitteilung|noticia|notizie|nieuws|nyheter|wiadomosci|actualit|novost|новост|ειδησ|新闻|新聞|ニュース|뉴스|أخبار|समाचार/i;
const PAPER_NAME =
  /(?:times|post|herald|tribune|gazette|daily|telegraph|observer|chronicle|zeitung|diario)\b/i;
const DESK =
  /\b(?:politi[ck]\w*|world|welt|mundo|monde|inter-?na[tcz]\w*|na[tc]ional|inland|ausland|local|lokal\w*|region\w*|sports?|wirtschaft|econom\w+|society|panorama)\b/i;
const DATED_PATH = /\/20\d\d[/-]?[01]\d[/-]?[0-3]\d\b/;
const GUIDE_PATH =
  /\b(?:best|top-?\d+|how-to|what-is|trends|tips|tipps|guides?|ratgeber|reviews?|test|opinion|shopping)\b/;
const ATTRIBUTION =
  /\b(?:said|says|told|announced|spokes(?:person|man|woman)|sagte?|teilte|erklärte?|betonte?|dijo|afirmó|señaló|disse|déclaré|selon|zegt|sier|siger|säger|powiedzia\w*)(?![a-z])|заявил|сообщ|δήλωσε|表示|记者|報道|밝혔|قال/gi;
const LATELY =
  /\b(?:on (?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|yesterday|(?:this|last) (?:week|month)|today announced|am (?:Montag|Dienstag|Mittwoch|Donnerstag|Freitag|Samstag|Sonntag)|gestern|lunes|martes|miércoles|jueves|viernes|lundi|mardi|mercredi|jeudi|vendredi)\b/i;
const READER = /\b(?:you|your|du|dein\w*|dich|dir|euch|vous|votre|tu|tus)\b/gi;
const WRITER = /\b(?:I|[Mm]y|[Ii]ch|[Mm]ein\w*|mich|mir|[Jj]e)\b/g;
const QUOTATION = /[“„«»"「][^“”„«»"「」]{25,400}[”“«»"」]/g;
/** Of the text. More says nothing new. */
const SAMPLE_LENGTH = 20_000;

/** No one sign is enough: blogs declare themselves news for search engines, and newspapers publish guides. */
// oxlint-disable-next-line typescript/explicit-function-return-type -- the signs' names are the type
export function newsSignsOf({
  url,
  title,
  genre,
  html,
  types,
  publication,
  ...markup
}: NewsEvidence) {
  const { hostname, pathname } = new URL(url);
  const folders = pathname.replace(/[^/]*\/?$/, '');
  const text = plainTextOf(html);
  const sample = text.slice(0, SAMPLE_LENGTH);
  /** Per 1,000 characters, on a scale that flattens. */
  const rateOf = (pattern: RegExp, within = sample, length = sample.length): number =>
    Math.log1p((1000 * (within.match(pattern)?.length ?? 0)) / Math.max(1000, length));
  return {
    always: true,
    isArticle: genre === 'article',
    declaresNews: types.some((type) => /NewsArticle$|^LiveBlogPosting$/.test(type)),
    declaresOther: types.some((type) =>
      /^(?:BlogPosting|Recipe|Product|HowTo|FAQPage|Review)$/.test(type),
    ),
    isNewsroom: markup.hasNewsroomMarkup || types.includes('NewsMediaOrganization'),
    isBlogSoftware: markup.isBlogSoftware,
    namedNews: NEWS_NAME.test(`${hostname}${folders} ${publication}`),
    namedPaper: PAPER_NAME.test(`${hostname} ${publication}`),
    namedDesk: DESK.test(`${folders} ${publication}`),
    namedBlog: /\bblogs?\b/.test(hostname + folders),
    namedGuide: GUIDE_PATH.test(pathname),
    hasDatedPath: DATED_PATH.test(pathname),
    hasNumberedPath: /\d{6}/.test(pathname),
    hasHeadline: title.split(/\s+/).length >= 8,
    hasGuideTitle: /\?|^\d+ |\b(?:best|how|why|what|top)\b/i.test(title),
    saysLately: LATELY.test(sample),
    attributions: rateOf(ATTRIBUTION),
    quotations: rateOf(QUOTATION),
    toReader: rateOf(READER),
    ofWriter: rateOf(WRITER),
    headings: rateOf(/<h[2-6]>/g, html, text.length),
    items: rateOf(/<li>|<tr>/g, html, text.length),
    isBrief: text.length < 600,
    length: Math.log1p(text.length / 5000),
  };
}

export type NewsSigns = ReturnType<typeof newsSignsOf>;
export type NewsModel = Record<keyof NewsSigns, number>;

/** Above 0 for news. */
export function scoreOf(signs: NewsSigns, model: NewsModel): number {
  return (Object.keys(signs) as (keyof NewsSigns)[]).reduce(
    (sum, name) => sum + model[name] * Number(signs[name]),
    0,
  );
}

export function isNews(page: NewsEvidence): boolean {
  return scoreOf(newsSignsOf(page), weights) > 0;
}
