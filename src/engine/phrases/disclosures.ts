/** How surely a line of text says "this is an ad". */
export const Disclosure = {
  None: 0,
  /** Could also be a topic or a menu entry, like "Advertising". */
  Possible: 1,
  /** Says so of the card that it stands in, like "Sponsored". */
  Paid: 2,
  /** Stands above a slot, and means nothing else. */
  Slot: 3,
} as const;

const PHRASES: [number, string][] = [
  [
    Disclosure.Slot,
    'advertisement|report this ad|report ad|advertisements|advertisment|skip advertisement|advertisement skip advertisement|story continues below advertisement|article continues below advertisement|article continues after advertisement|advertisement scroll to continue|advertisement continue reading below|advertisement scroll to continue with content|continua depois da publicidade|continua após a publicidade|la suite après la publicité|anzeige|advertentie|スポンサーリンク|スポンサードリンク',
  ],
  [
    Disclosure.Paid,
    'sponsored|sponsored content|sponsored links|sponsored link|sponsored stories|sponsored post|sponsored results|sponsored listings|promoted|promoted stories|promoted content|promoted links|paid content|paid post|paid partner content|partner content|advertiser content|from our sponsors|from our partners|around the web|from around the web|from the web|gesponsert|sponsorisé|contenus sponsorisés|contenu sponsorisé|patrocinado|contenido patrocinado|conteúdo patrocinado|sponsorizzato|contenuti sponsorizzati|gesponsord|sponsorowane|materiał sponsorowany|на правах рекламы|赞助|प्रायोजित',
  ],
  [
    Disclosure.Possible,
    'ad|ads|advertise with us|advertise here|remove ads|advert|advertising|adchoices|sponsor|pr|werbung|anzeigen|publicité|annonce|publicidad|anuncio|publicidade|anúncio|pubblicità|annuncio|reclame|reklama|reklam|reklame|annons|annonse|mainos|hirdetés|publicitate|iklan|quảng cáo|реклама|διαφήμιση|広告|广告|廣告|광고|โฆษณา|إعلان|اعلان|تبلیغات|פרסומת|विज्ञापन',
  ],
];

const DISCLOSURES = new Map<string, number>(
  PHRASES.flatMap(([kind, phrases]) => phrases.split('|').map((phrase) => [phrase, kind] as const)),
);
const DECORATION = /[\s\-–—:·•|▼[\]()【】.*]+/g;
const BY_SOMEONE = /^(?:ads?|sponsored|sponsored links|promoted|promoted links|paid for) by /;
const MAX_LABEL_LENGTH = 50;

export function disclosureOf(text: string): number {
  const trimmed = text.trim();
  if (trimmed.length > MAX_LABEL_LENGTH) return Disclosure.None;
  const phrase = trimmed.toLowerCase().replace(DECORATION, ' ').trim();
  return DISCLOSURES.get(phrase) ?? (BY_SOMEONE.test(phrase) ? Disclosure.Paid : Disclosure.None);
}
