// What an address says of itself: the jargon, parameters and sizes of ad delivery. No pattern names a host.
//
// Each also becomes a rule of the browser's, so it is in the syntax that RE2 and JavaScript share, and
// short: Chromium refuses one that compiles to over 2 KB.
import type { PageRequest } from '../../protocol/blocking-messages';
import type { BlockReason } from '../../protocol/report';

/** Never a script: a page may wait for any, even one for ads, and a refused one never calls back. */
export type Kind = Exclude<PageRequest['kind'], 'asset' | 'script'>;

/** Any of the patterns, on a request of one of the kinds. */
export interface Sign {
  kinds: Kind[];
  patterns: string[];
}

export interface Proof extends Sign {
  reason: BlockReason;
}

const START = '^https?://';
/** A word of a subdomain. The registered name is not one: a newspaper may be called "ad". */
const inSubdomain = (words: string): string => `${START}([^/]*[.-])?(${words})[0-9]*[.-][^/]*\\.`;
const inHost = (words: string): string => `${START}([^/]*[.-])?(${words})[0-9]*[.-]`;
const inPath = (words: string): string => `${START}[^/]+/([^?]*[/_.-])?(${words})([/_.?;-]|$)`;
const segment = (words: string): string => `${START}[^/]+/([^?]*/)?(${words})([/?;]|$)`;
const endpoint = (words: string): string => `${START}[^/]+/([^?]*/)?(${words})/?([?;]|$)`;
const beforeQuery = (letters: string): string => `^[^?]*(${letters})`;
const parameter = (names: string): string => `[?&;](${names})=`;

const ALL_KINDS: Kind[] = ['frame', 'picture', 'data'];
/** The strings in which the ad trade passes on consent. Players and comment boxes are given them too. */
const CONSENT_NAMES = '(gdpr_consent|us_privacy)';
const SLOT = parameter('ad_?units?(_?id)?|ad_?slot|slotname');
const withConsent = (words: string): string => `^[^?]*/(${words})[/.?].*${CONSENT_NAMES}`;
const adSizes = (name: string): string[] =>
  ['300x250|728x90|320x50', '160x600|300x600|970x250'].map((sizes) => `[?&;]${name}=(${sizes})`);

/** Each of these blocks a third party's request, unless that is for a file of code. */
export const AD_CALLS: Proof[] = [
  {
    reason: 'adHost',
    kinds: ALL_KINDS,
    patterns: [inHost('adserver|adserving|adsystem'), inSubdomain('[a-z]*pubads|pagead|openrtb')],
  },
  {
    reason: 'adPath',
    kinds: ALL_KINDS,
    patterns: [
      segment('pagead|gampad|safeframe'),
      segment('adserver?|adframe|popunder'),
      segment('simgad|sadbundle'),
    ],
  },
  {
    reason: 'auction',
    kinds: ['data'],
    patterns: [segment('openrtb2?|ortb2?|pbjs'), '[?&](source|src|lib)=(prebid|pbjs)'],
  },
  {
    reason: 'adParameter',
    kinds: ['picture', 'data'],
    patterns: [parameter('iu_parts|schain'), '[?&;]iu=(/|%2f)'],
  },
  // A player's frame and metadata are told its ad unit too.
  { reason: 'adParameter', kinds: ['picture'], patterns: [SLOT] },
  // Not a picture's, which a CDN scales to any size.
  { reason: 'adSize', kinds: ['frame', 'data'], patterns: adSizes('sz') },
  {
    reason: 'idSync',
    kinds: ['frame', 'data'],
    patterns: ['rtb|ssp|hb|usync', 'user(sync|match)'].map(withConsent),
  },
  // An app syncs its data too, but not in a frame.
  { reason: 'idSync', kinds: ['frame'], patterns: [withConsent('sync')] },
];

/** Blocked unless the address is that of content. */
export const PIXELS: Proof[] = [
  { reason: 'idSync', kinds: ['picture'], patterns: [parameter(CONSENT_NAMES)] },
];

/** Code that a page fetches as data loads as a script does. */
export const CODE_FILE = beforeQuery('\\.(m?js|wasm)([?]|$)');

/** Too weak to block by. They count towards learning a source, and are all that is blocked of one. */
export const HINTS: Sign[] = [
  {
    kinds: ALL_KINDS,
    patterns: [
      SLOT,
      parameter('(placement|creative)_?id'),
      parameter('(advertiser|dsp|ssp)_?id|puid'),
      inSubdomain('adx|rtb|ssp|dsp|hb|prebid'),
      inSubdomain('usersync|idsync|pixel|px'),
      endpoint('(usync|usersync|usermatch)(\\.html)?'),
      endpoint('[gs]etuid|cookie_sync|pixel'),
      endpoint('prebid|bidrequest|rtb|hb'),
    ],
  },
  {
    // A site's own API on a second domain has these too.
    kinds: ['frame', 'data'],
    patterns: [withConsent('ads?|sync|bid'), ...adSizes('sizes'), parameter('pub_?id')],
  },
];

/** What shared hosts store, scale and play. In such an address no hint counts, nor a picture's consent string. */
export const CONTENT = [
  beforeQuery('\\.(jpe?g|png|webp|avif|svg|json|pdf)([?]|$)'),
  '[?&](w|width)=[0-9][0-9]',
  segment('images?|img|photos?'),
  segment('media|videos?|playback'),
];

/** Files that a page needs in order to work. None is blocked, whatever else its address says. */
export const NEEDED_FILES = [
  segment('npm|gh|libs?|combine'),
  '^[^?]*@([0-9]+[./]|latest)',
  beforeQuery('jquery|bootstrap|polyfill|lodash'),
  inPath('react|vue|angular'),
  inSubdomain('fonts?'),
  beforeQuery('\\.(woff2?|[ot]tf)([?]|$)|webfont'),
  beforeQuery('\\.(m3u8|mpd|m4s|vtt)([?]|$)'),
  // A stream with its ads stitched in comes from the ad server.
  segment('ssai|dai|hls|dash|streams?'),
];

/** The same for payments, CAPTCHAs, logins, maps and players. Nor is anything blocked inside their frames. */
export const NEEDED_SERVICES = [
  inSubdomain('pay|payments?|checkout|billing'),
  inPath('pay|payments?|checkout|3ds'),
  beforeQuery('captcha|turnstile|challenge'),
  inSubdomain('login|signin|auth|sso|accounts?'),
  inPath('login|sign-?in|sso|saml|adfs'),
  inPath('o?auth2?|authorize|openid'),
  parameter('response_type|samlrequest|wtrealm'),
  inSubdomain('maps?|tiles?'),
  segment('maps|tiles?|staticmap'),
  inSubdomain('[a-z]*players?'),
  segment('embed|players?|iframe_api'),
];

function testOf<Own extends Sign>(signs: Own[]): (url: string, kind: Kind) => Own | undefined {
  const tests = signs.map(({ patterns }) => new RegExp(patterns.join('|'), 'i'));
  return (url, kind) => signs.find(({ kinds }, at) => kinds.includes(kind) && tests[at].test(url));
}

const [findCall, findPixel, findHint] = [testOf(AD_CALLS), testOf(PIXELS), testOf(HINTS)];
const CODE = new RegExp(CODE_FILE, 'i');
const FILE = new RegExp([CODE_FILE, ...CONTENT].join('|'), 'i');
const NEEDED = new RegExp([...NEEDED_FILES, ...NEEDED_SERVICES].join('|'), 'i');

export function adReasonOf(url: string, kind: Kind): BlockReason | undefined {
  if (CODE.test(url)) return undefined;
  return (findCall(url, kind) ?? (FILE.test(url) ? undefined : findPixel(url, kind)))?.reason;
}

export function hasHint(url: string, kind: Kind): boolean {
  return !FILE.test(url) && findHint(url, kind) !== undefined;
}

export function isNeeded(url: string): boolean {
  return NEEDED.test(url);
}
