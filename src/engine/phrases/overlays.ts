// What overlays say, matched against lower-cased text. Stems cover inflected forms.

/** Consent to tracking, where the banner does not say "cookies". */
export const TRACKING =
  /(?:value|respect|care about) your privacy|your privacy (?:choices|matters)|(?:we|us) and our (?:\d+ )?partners|tracking technolog|personali[sz]ed (?:ads|advertising)|wir und unsere (?:\d+ )?partner|ihre privatsphäre|nos partenaires|votre vie privée|traceurs|nuestros socios|[st]u privacidad|sua privacidade|nostri partner|tua privacy|onze partners|[jue][we] privacy|twoją prywatność|nasi partnerzy/;

export const ACCEPT =
  /accept|agree|\ballow|got it|understand|^ok(?:ay)?\b|reject|decline|dismiss|akzeptier|zustimm|einverstanden|verstanden|erlauben|accord|compris|acept|entend|aceit|concord|accett|capito|akkoord|toestaan|akcept|zgadzam|zgod|rozumiem|przejdź do|прин[яи]|соглас|понятно|хорошо|прийн|погодж|同意|承諾|許可|接受|允许|동의|قبول|موافق|أوافق|स्वीकार|सहमत|αποδοχ|αποδέχ|συμφων|εντάξει|kabul|godkän|godta|hyväksy|souhlas|ยอมรับ/;

export const ACCEPT_ALL =
  /^(?:(?:accept|allow|agree to) (?:all|everything)|alles? (?:akzeptieren|erlauben|zulassen|accepteren|toestaan)|tout accepter|aceptar tod[oa]s?|aceitar (?:tudo|todos)|accetta tutt[oi]|zaakceptuj wszystk|принять вс[её]|すべて(?:同意|許可)|全部接受|接受全部)/;

/** An embed that asks before it loads. */
export const EMBED_PROMPT =
  /youtube|vimeo|video|embed|\bmaps?\b|external (?:content|media)|this content|externe[rn]? inhalt|vidéo|contenu externe/;

export const NEWSLETTER =
  /newsletter|mailing list|e-?mail list|your inbox|boletín|boletim|nieuwsbrief|biuletyn|infolettre|lettre d.information|рассылк|メルマガ|メールマガジン|ニュースレター|电子报|電子報|邮件订阅|뉴스레터|النشرة|نشرتنا|न्यूज़?लेटर/;

/** Only a nag beside an e-mail field. */
export const SUBSCRIBE =
  /\bsubscribe\b|sign.?up (?:for|to|and)|join (?:our|the|\d)|% off|(?:latest|news|weekly|get) updates|don.t miss|stay in|be the first|abonn|suscr[ií]b|inscrev|assine|iscriviti|inschrijven|schrijf je in|zapisz się|подпи[сш]|購読|订阅|訂閱|구독|اشترك|सदस्यता|सब्सक्राइब/;

export const APP =
  /(?:get|download|install|try|use|open|open in|continue in|view in|read in|better in|better on) (?:the |our )?(?:[\w-]+ ){0,2}app\b|app store|google play|add to home ?screen|in der app|app (?:öffnen|herunterladen|installieren)|(?:dans|téléchargez|ouvrir) l.appli|(?:descarga|abrir en) (?:la|nuestra) ap|(?:baixe o|abrir no) ap|scarica l.app|download de app|pobierz aplikację|(?:в|скача\S+|установ\S+) приложени|アプリで|アプリをダウンロード|(?:打开|下载) ?app|حمّ?ل التطبيق|ऐप डाउनलोड/;

export const NOTIFICATIONS =
  /(?:enable|allow|turn on|receive|get|send you|show you|subscribe to) (?:[\w-]+ ){0,3}(?:notifications|alerts)|push.notifications|benachrichtigungen (?:erhalten|aktivieren|erlauben)|(?:recevoir|activer) [^.]{0,12}notifications|(?:recibir|activar?) [^.]{0,12}notificaciones|(?:receber|ativar?) [^.]{0,12}notificações|(?:ricevere|attiva) [^.]{0,12}notifiche|meldingen ontvangen|(?:włącz|otrzymywać) powiadomienia|(?:получать|включить) уведомления|通知を(?:受け取|許可)|(?:开启|接收)通知/;

export const PROMO =
  /\d ?% (?:off|discount|rabatt|de réduction|de descuento|de desconto|di sconto|korting)|save (?:up to )?\d+ ?%|[$€£]\d+ off|limited.time|special offer|flash sale|black friday|start (?:your|a) free trial|spin to win|shop now|subscribe (?:now|today|for)|take (?:our|a|the) (?:\w+ )?survey|donate (?:now|today)|скидк/;

/** Paywalls, logins, age gates and CAPTCHAs, which Winnow does not defeat. */
export const GATE =
  /to (?:continue|keep) reading|(?:subscribe|sign.?in|log.?in|register|account) to (?:continue|read|view|unlock|access|see)|already (?:a subscriber|subscribed|a member|have an account)|free (?:articles?|stor(?:y|ies))|(?:subscribers?|members?)[ -]only|for subscribers|(?:article|reading) limit|continue with (?:google|apple|facebook)|are you (?:over|at least|of legal|\d\d)|(?:over|at least|be) (?:18|21)\b|(?:18|21) (?:years|or older)|verify (?:your age|you are|that you)|not a robot|ad.?block|weiterlesen mit|bereits abonnent|réservé aux abonnés|déjà abonné|(?:para|exclusivo) (?:suscriptores|assinantes)|ya eres suscriptor|riservato agli abbonati|для подписчиков|有料会員/;

/** The button with which a nag gets what it wants. */
export const INVITATION =
  /^(?:yes\W+)?(?:subscribe|sign.?(?:me )?up|join|allow|enable|turn on|notify me|install|download|get\b|claim|shop|donate|open (?:in |the )*app|take (?:the |our )?survey)|abonn|suscr|inscri|iscriv|erlauben|autoriser|permitir|подпис/;

/** A step in buying, which a floating bar may carry. */
export const BUY =
  /add to (?:\w+ )?(?:cart|bag|basket|trolley)|buy (?:it )?now|check ?out\b|place (?:your )?order|pay now|book now|in den warenkorb|ajouter au panier|añadir a la cesta|añadir al carrito|adicionar ao carrinho|aggiungi al carrello|in winkelwagen|do koszyka|в корзину|カートに|加入购物车/;

/** The control that a job advert exists for. */
export const APPLY =
  /^(?:apply(?: now| here| online| for this \w+)?|jetzt bewerben|postuler|candidati|solliciteer|aplikuj)\W*$/;

export const USES_COOKIES =
  /(?:uses?|using|use of|stores?|sets?) (?:[\w-]+ ){0,3}cookies|cookies? (?:policy|settings|notice|preferences)|cookies (?:to|help|are used)|verwende|nutz|utili[sz]|usamos|gebruik|używa|korzysta|использ|використ|χρησιμοπ|使用|사용|ستخدم|उपयोग|इस्तेमाल|kullan|använd|použív/;
