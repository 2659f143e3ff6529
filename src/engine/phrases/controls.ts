// The only phrases that the page has too: a click on "Cookie settings" or "Chat" must show the
// hidden block before the page's own handler runs. They are matched against lower-cased text.

export const COOKIES =
  /cookie|ciastecz|куки|クッキー|쿠키|çerez|eväste|kakor|sütik|sütit|kolačić|slapuk|küpsis|คุกกี้|ملفات تعريف الارتباط|ملفات الارتباط|الكوكيز|كوكيز|कुकी|עוגיות/;

export const CHAT =
  /chat (?:with|to|now)|live ?chat|let.s chat|(?:open|start) (?:the |a )?(?:\w+ )?(?:chat|messag|messenger)|chat (?:widget|window|button|launcher|bubble)|messaging window|need (?:any )?help\?|(?:how )?can (?:we|i) help|(?:have|any|got) (?:a |any )?questions?\?|message us|leave (?:us )?a message|^\W*(?:chat|feedback|give feedback)\W*$|chatten|chatea|discuter avec|чат|チャット|在线客服|在线咨询/;

export const SETTINGS =
  /settings|preferences|choices|manage|einstellungen|paramètres|gérer|configura|impostazioni|instellingen|ustawienia|настройк|設定|设置/;

/** What a page says while it fetches the answer to a click. */
export const BUSY =
  /…$|\.\.\.$|loading|please wait|one moment|connecting|opening|sending|saving|adding|processing|l[äa]de[nt]|\blädt|chargement|cargando|carregando|caricamento|ładowanie|загрузка|読み込み|加载/;

// What a control may be called that opens each kind of overlay.

export const CHAT_TOPIC =
  /chat|messag|support|\bhelp|contact|talk to|\bask\b|assistant|agent|feedback|hilfe|kontakt|\baide\b|ayuda|ajuda|aiuto|pomoc|чат|помощ|チャット|問い合わせ|客服|咨询/;

export const CONSENT_TOPIC =
  /cookie|consent|privac|tracking|choices|preferences|do not sell|datenschutz|confidentialité|prywatno|ciastecz|конфиденциальн|プライバシー|隐私/;

export const MAIL_TOPIC =
  /newsletter|subscri|sign.?up|\bjoin|follow|notif|alert|updates|remind|mailing|abonn|suscr|inscri|iscriv|nieuwsbrief|zapisz|подпи[сш]|購読|订阅/;

export const OFFER_TOPIC =
  /offer|discount|coupon|promo|\bdeals?\b|% off|upgrade|trial|donat|survey|rabatt|gutschein|réduction|descuento|desconto|sconto|korting|скидк/;

/** A control that does a job of its own, and opens no offer, even if the page shows nothing for it. */
export const OWN_JOB =
  /^\W*(?:like|upvote|downvote|bookmark|favou?rite|save(?: for later)?$|copy|print|zoom|(?:un)?mute|pause|next (?:photo|picture|image|slide)|previous|sort|filter|(?:in|de)crease|quantity|(?:show|load|read) (?:more|less)|add to (?:wish|favou?r|list|compare))/m;

/** What this opens is about the basket, and may carry an offer but no other nag. */
export const ADD_TO_BASKET = /add to (?:\w+ )?(?:cart|bag|basket|trolley)/;
