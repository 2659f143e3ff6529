import { HASH_MASK, HASH_PRIME, HASH_SEED, hashOf } from '../../common/hash';

/** What the words in an element's class, id and role suggest. A hint alone never hides text. */
export const Hint = {
  /** "ad" also names classified listings and wrappers such as `has-ads`. */
  MaybeAd: 1 << 0,
  Ad: 1 << 1,
  Sponsored: 1 << 2,
  Consent: 1 << 3,
  Newsletter: 1 << 4,
  Chat: 1 << 5,
  Share: 1 << 6,
  Overlay: 1 << 7,
  Header: 1 << 8,
  Navigation: 1 << 9,
  Sidebar: 1 << 10,
  Footer: 1 << 11,
  Related: 1 << 12,
  Comments: 1 << 13,
  Content: 1 << 14,
  Pagination: 1 << 15,
  Price: 1 << 16,
  Gate: 1 << 17,
  Captcha: 1 << 18,
  Loader: 1 << 19,
  Caption: 1 << 20,
  Footnote: 1 << 21,
  Promo: 1 << 22,
  Social: 1 << 23,
  Formula: 1 << 24,
  Author: 1 << 25,
  Notice: 1 << 26,
  Recipe: 1 << 27,
  Contact: 1 << 28,
  Button: 1 << 29,
  Map: 1 << 30,
} as const;

/** The frame that a site draws around every page. */
export const CHROME = Hint.Header | Hint.Navigation | Hint.Sidebar | Hint.Footer;

export const AD_HINTS = Hint.MaybeAd | Hint.Ad | Hint.Sponsored;

const WORDS_BY_HINT: [number, string][] = [
  [
    Hint.MaybeAd,
    'ad ads adv advertising leaderboard billboard skyscraper gpt sponsor sponsors reklama reklame werbung anzeige publicidad publicidade publicite pubblicita annons',
  ],
  [
    Hint.Ad,
    'advert adverts advertisement advertisements advertisment advertentie adsbygoogle adsense adslot adslots adunit adbox adspace adspot adzone adbanner bannerad adcontainer adwrapper adwrap adholder adframe adplaceholder adtag adtech adserver adrotate adthrive admanager googlead googleads topad textad textads dfp mpu mrec adzerk carbonads ezoic adfox aswift outstream teads connatix primis aniview vidazoo',
  ],
  [
    Hint.Sponsored,
    'sponsored promoted advertorial nativead taboola outbrain revcontent mgid zergnet dianomi',
  ],
  [
    Hint.Consent,
    'cookie cookies consent gdpr ccpa cmp cookiebanner cookiebar cookieconsent cookienotice cookielaw onetrust cookiebot didomi truste usercentrics',
  ],
  [Hint.Newsletter, 'newsletter newsletters subscribe optin mailchimp klaviyo'],
  [Hint.Chat, 'chat livechat chatbot chatbox messenger intercom feedback'],
  [
    Hint.Share,
    'share shares sharing sharer sharebar sharebox sharedaddy sharethis addthis addtoany sharetools',
  ],
  [Hint.Social, 'social socials socialmedia follow'],
  [Hint.Overlay, 'modal popup overlay backdrop sticky floating interstitial lightbox'],
  [Hint.Header, 'header masthead topbar'],
  [
    Hint.Navigation,
    'nav navbar navigation menu menubar submenu megamenu breadcrumb breadcrumbs toc skip',
  ],
  [Hint.Sidebar, 'sidebar aside rail complementary'],
  [Hint.Footer, 'footer contentinfo colophon copyright'],
  [Hint.Related, 'related recommended recommendations recirc popular trending similar upsell'],
  [Hint.Comments, 'comment comments commentlist disqus respond'],
  [Hint.Content, 'main article content entry post story prose'],
  [Hint.Pagination, 'pagination pager paginator paging pagenav pagenavi'],
  [Hint.Price, 'price prices'],
  [Hint.Gate, 'paywall regwall agegate paygate'],
  [Hint.Captcha, 'captcha recaptcha hcaptcha turnstile'],
  [Hint.Loader, 'sentinel loader spinner infinite loadmore progressbar'],
  [Hint.Caption, 'caption figcaption'],
  [Hint.Footnote, 'footnote footnotes endnote endnotes references reflist'],
  [Hint.Promo, 'promo promotion smartbanner'],
  [Hint.Author, 'author username user poster nickname'],
  [Hint.Formula, 'katex mathjax'],
  [Hint.Notice, 'alert notice warning caution callout admonition deprecated outdated correction'],
  [Hint.Recipe, 'ingredient ingredients instructions directions'],
  [Hint.Contact, 'address phone telephone hours'],
  [Hint.Map, 'map maps gmap googlemap leaflet mapboxgl maplibregl'],
  [Hint.Button, 'btn button cta'],
];

const VOCABULARY = new Map<number, { word: string; hint: number }>();
for (const [hint, words] of WORDS_BY_HINT) {
  for (const word of words.split(' ')) VOCABULARY.set(hashOf(word), { word, hint });
}

/**
 * Hashes of the lower-cased words in a class list, split at punctuation and camel case. Trailing
 * digits are dropped, and so is a word with digits inside: those are generated, like `x1ad9`.
 */
export function nameTokens(names: string): number[] {
  const tokens: number[] = [];
  let hash = HASH_SEED;
  let letters = 0;
  let sawDigit = false;
  let generated = false;
  let afterLower = false;
  for (let index = 0; index <= names.length; index++) {
    const code = index < names.length ? names.charCodeAt(index) : 32;
    const lower = code >= 97 && code <= 122;
    const upper = code >= 65 && code <= 90;
    if (code >= 48 && code <= 57) {
      sawDigit = true;
      afterLower = false;
      continue;
    }
    if (!lower && (!upper || afterLower)) {
      if (letters > 1 && !generated) tokens.push(hash & HASH_MASK);
      hash = HASH_SEED;
      letters = 0;
      sawDigit = generated = false;
    }
    if (lower || upper) {
      hash = Math.imul(hash ^ (code | 32), HASH_PRIME);
      letters++;
      generated = sawDigit;
    }
    afterLower = lower;
  }
  return tokens;
}

export function hintsOf(tokens: number[]): number {
  let hints = 0;
  for (let index = 0; index < tokens.length; index++)
    hints |= VOCABULARY.get(tokens[index])?.hint ?? 0;
  return hints;
}

/** The word that gave one of `hints`, for the reason that users read. */
export function hintWord(tokens: number[], hints: number): string | undefined {
  return tokens.map((token) => VOCABULARY.get(token)).find((entry) => entry && entry.hint & hints)
    ?.word;
}
