// What an address says of itself: the words, parameters and sizes of ad delivery. No pattern names a host.
//
// Each also becomes a rule of the browser's, so it is in the syntax that RE2 and JavaScript share, and
// short: Chromium refuses one that compiles to over 2 KB.
import type { BlockReason } from '../../protocol/report';

const START = '^https?://';
/** A word of a subdomain. The registered name is not one: a newspaper may be called "ad". */
const inSubdomain = (words: string): string => `${START}([^/]*[.-])?(${words})[0-9]*[.-][^/]*\\.`;
const withinHost = (letters: string): string => `${START}[^/]*(${letters})`;
/** Not the end of "upload", "road" or "lead". */
const adInHost = (endings: string): string => `${START}([^/]*[^/oe])?ad(${endings})`;
const inPath = (words: string): string => `${START}[^/]+/([^?]*[/_.-])?(${words})([/_.?;-]|$)`;
const segment = (words: string): string => `${START}[^/]+/([^?]*/)?(${words})([/?;]|$)`;
const beforeQuery = (letters: string): string => `^[^?]*(${letters})`;
const parameter = (names: string): string => `[?&;](${names})=`;

/** Any of these on a third party's address blocks it. */
export const AD_PATTERNS = {
  adHost: [
    inSubdomain('ads|adx|adv|pubads'),
    // With a hyphen it is as likely Latin: "ad-hoc".
    `${START}([^/]*\\.)?ad[0-9]*\\.[^/]*\\.`,
    inSubdomain('rtb|ssp|dsp|bidder'),
    adInHost('server|serving|system'),
    adInHost('exchange|network|vertising'),
  ],
  adPath: [
    inPath('pagead|gampad|pubads'),
    inPath('adserver|adserve|adframe'),
    inPath('adtag|adcall|adrequest'),
    inPath('showads?|show_ads'),
    inPath('popunder|adloader|safeframe'),
    beforeQuery('/(ads?|gpt|adsby[a-z]+)\\.js([?]|$)'),
  ],
  auction: [
    beforeQuery('prebid|openrtb|headerbid'),
    segment('bidder|bidrequest'),
    segment('rtb|pbjs|ortb'),
  ],
  /** Ad exchanges tell each other who the user is. */
  idSync: [inPath('(user|cookie|id)[_-]?sync'), inPath('usync|usermatch|[gs]etuid')],
  adParameter: [
    parameter('ad_?units?|adunit_?(id|code)'),
    parameter('ad_?slot|ad_?size|ad_?zone'),
    parameter('iu_parts|slotname|adurl'),
    '[?&;]iu=(/|%2f)',
  ],
  /** Not `size`, by which a photo or a map is asked for too. */
  adSize: ['[?&;](sz|sizes)=(300x250|728x90|320x50)', '[?&;](sz|sizes)=(160x600|300x600|970x250)'],
} satisfies Partial<Record<BlockReason, string[]>>;

/** It blocks only a script or a frame: a classifieds site keeps its pictures and its listings in such a folder. */
export const AD_FOLDER = segment('ad|ads|adx|adj|adv');

/** Too weak to block by, but they count towards learning a source. */
const HINTS = [
  inSubdomain('ad|sync|match'),
  withinHost('syndication|ssp|dsp|rtb|bid|[^oe]ads[.]'),
  segment('ad|ads|bid|bids|hb|vast|vpaid'),
  inSubdomain('bid|bids|hb'),
  parameter('gdpr_consent|us_privacy|gpp_sid|schain'),
  parameter('(pub|publisher|placement|zone|creative|advertiser|bidder|auction|dsp|ssp)_?id'),
  '(^|[^0-9])(300x250|728x90|320x50|160x600|300x600|970x250)([^0-9]|$)',
];

/** Files that a page needs in order to work. None is blocked, whatever else its address says. */
export const NEEDED_FILES = [
  segment('npm|gh|libs?|combine'),
  '^[^?]*@([0-9]+[./]|latest)',
  beforeQuery('jquery|bootstrap|polyfill|lodash'),
  inPath('react|vue|angular'),
  inSubdomain('fonts?'),
  beforeQuery('\\.(woff2?|[ot]tf)([?]|$)|webfont'),
  beforeQuery('(player|ima3|hls|video)(\\.min)?\\.js'),
  beforeQuery('\\.(m3u8|mpd|m4s|vtt)([?]|$)'),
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

function joined(patterns: string[]): RegExp {
  return new RegExp(patterns.join('|'), 'i');
}

const AD_TESTS = Object.entries(AD_PATTERNS).map(
  ([reason, patterns]) => [reason as BlockReason, joined(patterns)] as const,
);
const FOLDER = joined([AD_FOLDER]);
const HINT = joined(HINTS);
const NEEDED = joined([...NEEDED_FILES, ...NEEDED_SERVICES]);

export function adReasonOf(url: string, isScriptOrFrame: boolean): BlockReason | undefined {
  const reason = AD_TESTS.find(([, test]) => test.test(url))?.[0];
  return reason ?? (isScriptOrFrame && FOLDER.test(url) ? 'adPath' : undefined);
}

export function hasHint(url: string): boolean {
  return HINT.test(url);
}

export function isNeeded(url: string): boolean {
  return NEEDED.test(url);
}
