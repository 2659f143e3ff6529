// What the controls of prompts say, matched against `normalise`d labels: lower-case words without
// apostrophes or punctuation. The lists are model-written, mostly a language to a line.

function wholeLabel(...lines: string[]): RegExp {
  return new RegExp(`^(?:${lines.join('|')})$`);
}

/** Stems match at the start of a word, and a closing space ends one. `unspaced` match anywhere. */
function someWord(lines: string[], unspaced: string, flags?: string): RegExp {
  return new RegExp(` (?:${lines.join('|').replace(/ (?=\||$)/g, '(?= )')})|${unspaced}`, flags);
}

export const REFUSE = wholeLabel(
  'no|no thanks|no thank you|(?:i )?(?:reject|decline|deny|refuse|disagree)(?: all)?(?: cookies)?|(?:i )?(?:do not|dont) (?:accept|agree|allow|consent)|continue without (?:accepting|agreeing)|(?:only|just) (?:whats|what is|the) (?:necessary|needed|essentials?|required)',
  'nein(?: danke)?|(?:alles? )?ablehnen|nicht einverstanden',
  'non(?: merci)?|(?:tout )?refuser|continuer sans accepter',
  'no gracias|(?:rechazar|denegar|declinar)(?:las)?(?: tod[oa]s?)?|no acept(?:o|ar)|continuar sin aceptar',
  'nee(?: bedankt| liever niet)?|liever niet|(?:alles )?(?:weigeren|afwijzen)',
  'não obrigad[oa]|(?:rejeitar|recusar|negar)(?: tudo| todos)?(?:(?: os)? cookies)?(?: opcionais| não essenciais| não necessários)?|não (?:aceito|concordo|aceitar)|continuar sem aceitar|(?:(?:aceitar|usar|permitir) )?(?:apenas|somente|só)(?: os)?(?: cookies)? (?:necessários|essenciais)',
  'no grazie|(?:rifiut[ao]|nega)(?: tutt[oi])?(?:(?: i)? cookie)?(?: non necessari| non essenziali| opzionali)?|non (?:accetto|acconsento)|(?:continua|prosegui) senza accettare|(?:(?:accetta|usa|consenti) )?solo(?: i)?(?: cookie)? (?:necessari|essenziali|tecnici)',
  'nie (?:dziękuję|zgadzam się|akceptuję|wyrażam zgody)|odrzu(?:ć|cam|cenie)(?: wszystk(?:ie|o|ich))?|odmowa|odmawiam|kontynuuj bez (?:akceptacji|zgody)',
  'нет спасибо|(?:отклонить|отклоняю|запретить)(?: вс[её])?(?: необязательные)?(?: файлы)?(?: cookies?| куки)?|отказ(?:аться|ываюсь)(?: от всех)?|не (?:принимаю|принимать|согласен|согласна)|продолжить без согласия|(?:(?:принять|принимать|разрешить) )?только (?:необходимые|обязательные)(?: файлы)?(?: cookies?| куки)?|відхилити(?: вс[еі])?|лише необхідні',
  '(?:(?:すべて|全て)の?)?(?: ?cookie ?|クッキー)?を?拒否(?:する|します)?|(?:同意|許可|承諾)(?:しない|しません)|同意せずに(?:続ける|続行|閉じる)|(?:必須|必要な)の?(?: ?cookie ?|クッキー|もの)?のみを?(?:(?:許可|使用|同意)(?:する)?|受け入れる)?|いいえ(?: 結構です)?|結構です',
  '(?:全部|我)?拒[绝絕](?:全部|所有)?(?: ?cookies?)?|我?不(?:同意|接受|允[许許])|[仅僅只](?:接受|允[许許]|使用|限)?必[要需]的?(?: ?cookies?)?|不用?了? ?[谢謝]{2}|(?:모두 )?거부',
  'لا شكرا|[أا]?رفض(?: الكل| الجميع|(?: جميع)? ملفات تعريف الارتباط)?|لا [أا](?:وافق|قبل)|(?:قبول )?(?:ملفات تعريف الارتباط )?(?:الضروري|الأساسي)ة? فقط|(?:ال)?متابعة (?:ب?دون) (?:قبول|موافقة)',
  'नहीं धन्यवाद|(?:सभी (?:को )?)?(?:कुकी\\S{0,3} (?:को )?)?अस्वीकार(?: करें)?|(?:मैं )?(?:असहमत|सहमत नहीं)(?: हू[ँं])?|(?:केवल|सिर्फ़?) (?:आवश्यक|ज़?रूरी)(?: कुकी\\S{0,3})?(?: स्वीकार करें)?',
  'ne[ij] ta(?:ck|kk?)|(?:avvisa|avböj|neka|afvis|afslå|avvis|avslå)(?: all[ae]| al+t)?(?: cookies| kakor| informasjonskapsler)?|(?:(?:godkänn|acceptera?|tillåt|tillad|tillat|godta) )?(?:endast|bara|kun|bare) nödvändiga(?: cookies| kakor)?|(?:(?:accepter|tillad|tillat|godta) )?(?:kun|bare) nødvendige(?: cookies| informasjonskapsler)?',
  'ei kiitos|(?:hylkää|kiellä|estä)(?: kaikki)?(?: evästeet)?|en hyväksy|(?:(?:hyväksy|salli) )?vain (?:välttämättömät|pakolliset)(?: evästeet)?|hafna(?: öllum?)?',
  '(?:tümünü )?reddet|odmítnout(?: vše)?|pouze nezbytné|απόρριψη(?: όλων)?|(?:összes )?elutasít(?:om|ása?)|(?:respinge|refuză)(?: toate| tot)?',
);

export const OPEN_SETTINGS = wholeLabel(
  '(?:(?:manage|cookie|privacy|consent) ){0,2}(?:settings|preferences)|customi[sz]e|let me choose|more options|show purposes',
  'anpassen|mehr optionen|personnaliser|plus doptions|personalizar|más opciones|aanpassen|meer opties|dostosuj|więcej opcji',
  '(?:(?:gerir|gerenciar|ver|alterar) )?(?:preferências|definições|configurações)(?: de (?:cookies|privacidade))?|(?:gerir|gerenciar) (?:cookies|opções)|mais opções',
  '(?:(?:gestisci|modifica|visualizza) (?:le )?)?(?:preferenze|impostazioni)(?:(?: dei| sui)? cookie)?|gestisci (?:i )?(?:cookie|opzioni)|(?:scopri di più e )?personalizza(?: le scelte)?|più opzioni',
  'настро(?:йки|ить)(?: файл(?:ов|ы))?(?: cookies?| куки| конфиденциальности)?|управ(?:лять|ление) (?:настройками|(?:файлами )?cookies?)|налаштування|налаштувати',
  '(?:cookie ?|クッキー|プライバシー)?の?(?:詳細)?設定(?:を(?:管理|変更)(?:する)?)?|カスタマイズ(?:する)?',
  '(?:管理|自定[义義]|自訂)? ?(?:cookies? ?|[隐隱]私)?(?:[设設][置定]|偏好(?:[设設][置定])?|首选项)|管理 ?(?:cookies?|[选選][项項])|自定[义義]|自訂|(?:쿠키 )?설정',
  '(?:[إا]دارة )?(?:ال)?(?:[إا]عدادات|تفضيلات)(?: ملفات تعريف الارتباط| الخصوصية)?|[إا]دارة (?:الخيارات|ملفات تعريف الارتباط)|تخصيص',
  '(?:कुकी )?(?:सेटिंग(?:्स|ें)?|प्राथमिकता(?:एं|एँ))(?: प्रबंधित करें)?|(?:कस्टमाइज़?|अनुकूलित) करें',
  '(?:(?:hantera|administrer|ändra) )?(?:cookie ?)?(?:inställningar|indstillinger|innstillinger)|anpassa|tilpass?|(?:hantera|administrer) (?:cookies|kakor|val|valg)|(?:eväste)?asetukset|muokkaa (?:eväste)?asetuksia|mukauta|stillingar',
);

export const SAVE = wholeLabel(
  '(?:save|apply)(?: (?:my |your |current )?(?:cookie |privacy |consent )?(?:settings|preferences|changes))?(?: (?:and )?(?:close|exit|continue))?|(?:confirm|submit)(?: my| your)? (?:settings|preferences)',
  '(?:save|confirm|submit|apply|allow|accept)(?: only)?(?: my| your| the)?(?: current)? (?:selections?|selected(?: cookies| only)?|choices?)(?: (?:and )?(?:close|exit|continue))?',
  '(?:(?:meine |aktuelle )?(?:auswahl|einstellungen|präferenzen) )?speichern(?: (?:und )?(?:schlie(?:ß|ss)en|beenden|weiter))?|(?:meine )?(?:auswahl|ausgewählte(?: cookies)?) (?:bestätigen|übernehmen|erlauben|akzeptieren|zulassen)|einstellungen (?:übernehmen|bestätigen)',
  '(?:enregistrer|sauvegarder)(?: (?:mes|les|vos) (?:choix|préférences|paramètres)| [lm]a sélection)?(?: (?:et )?(?:fermer|quitter|continuer))?|(?:confirmer|valider) (?:mes|les|vos) (?:choix|préférences)|(?:confirmer|valider|autoriser|accepter) [lm]a sélection',
  '(?:guardar|salvar)(?: mis| mi| las?| as| minhas)?(?: (?:prefer[eê]ncias|ajustes|configuración|configurações|definições|selección|seleção|escolhas|cambios))?(?: (?:[ye] )?(?:cerrar|salir|fechar|sair|continuar))?|confirmar(?: mis| as)?(?: minhas)? (?:prefer[eê]ncias|opciones|elecciones|escolhas)|(?:confirmar|permitir|aceptar|aceitar)(?: la| mi| a)? (?:selección|seleção|seleccionad[ao]s|selecionados)',
  'salva(?: le)?(?: mie)?(?: (?:preferenze|impostazioni|scelte))?(?: e (?:chiudi|esci|continua))?|conferma(?: le)?(?: mie)? (?:scelte|preferenze)|(?:accetta|consenti|conferma)(?: i| la)? (?:selezionati|selezione)',
  '(?:(?:mijn )?(?:voorkeur(?:en)?|instellingen|keuzes?|selectie) )?(?:opslaan|bewaren)(?: en sluiten)?|(?:mijn )?(?:selectie|keuzes?) (?:toestaan|accepteren|bevestigen)|(?:bewaar|bevestig) (?:mijn )?(?:instellingen|voorkeuren|keuzes?)|accepteer selectie',
  'zapisz(?: moje)?(?: (?:ustawienia|preferencje|wybór|wybory))?(?: i zamknij)?|(?:potwierdź|potwierdzam|zatwierdź|zezwól na|z?a?akceptuj)(?: moje| mój)? (?:wybór|wybory|wybrane)',
  'сохранить(?: мои| мой)?(?: (?:настройки|выбор))?(?: и (?:закрыть|выйти))?|(?:подтвердить|разрешить|принять)(?: мой)? (?:выбор|выбранные)',
  '(?:(?:設定|選択(?:内容)?)を)?保存(?:する|して閉じる)?|選択(?:内容)?を(?:確認|確定|許可)(?:する)?',
  '(?:保存|儲存)(?:我的)?(?:[设設][置定]|偏好|[选選][择擇])?(?:[并並](?:关闭|關閉|退出))?|(?:确认|確認)我?的?[选選][择擇]|(?:允[许許]|接受)所[选選]',
  'حفظ(?: (?:ال[إا]عدادات|التفضيلات|اختياراتي|وإغلاق))?|ت[أا]كيد (?:اختياراتي|خياراتي|الاختيارات)',
  '(?:(?:मेरी )?(?:सेटिंग(?:्स|ें)?|प्राथमिकता(?:एं|एँ)|पसंद) )?(?:सहेजें|सेव करें)|(?:मेरी पसंद|मेरे विकल्पों|चयन) की पुष्टि करें',
  '(?:spara|gem|lagre)(?: min[ae])?(?: (?:inställningar|indstillinger|innstillinger|valg?))?(?: o(?:ch|g) (?:stäng|lukk?))?|(?:bekräfta|bekræft|bekreft|tillåt|tillad|tillat)(?: min[ae])? (?:valg?|urval|utvalg|valda|valgte)|tallenna(?: asetukset| valinnat)?|vahvista valin(?:nat|tani)|salli valinta|vista stillingar',
);

const NO_THANKS = '(?:no )?(?:thanks |thank you )?';
const OFFER =
  '(?:saving|savings|save|money|discounts?|deals?|offers?|coupons?|free (?:stuff|shipping|gifts?)|updates|emails|\\d+ off)';

export const CLOSE = wholeLabel(
  'x|(?:close|dismiss)(?: this| the)?(?: (?:newsletter|signup|promo|promotional))?(?: (?:dialog|modal|pop ?up|banner|window|message|notice|notification|overlay|form|offer|ad|button|icon|bar))?(?: window)?(?: esc)?',
  `${NO_THANKS}(?:not (?:right )?now|not today|not yet|(?:im )?not interested|(?:maybe |remind me |ask me )?later|maybe next time|ill pass)`,
  'skip(?: this| for now| ad| offer)?|continue to (?:the )?(?:site|website|article)|(?:continue|stay) (?:in|on|with) (?:the )?(?:browser|web|mobile site)|(?:dont|do not) show(?: me)?(?: this)? again',
  // A refusal worded to shame. Its object is listed, since "I don't want to miss out" accepts.
  `${NO_THANKS}i (?:hate|(?:dont|do not) (?:like|want|need))(?: to| a| my| any)? ${OFFER}(?: ${OFFER})?`,
  `${NO_THANKS}(?:ill|i will|i (?:prefer|like|want)(?: to)?|(?:id|i would) rather) pay(?:ing)? (?:the )?full price`,
  '(?:(?:fenster|dialog|popup|hinweis|banner) )?schlie(?:ß|ss)en|(?:vielleicht )?später|jetzt nicht|nicht jetzt|überspringen|kein interesse|weiter zur (?:web)?seite',
  'fermer(?: (?:la|cette) fenêtre| (?:le|ce) (?:message|bandeau|dialogue))?|(?:peut être )?plus tard|pas maintenant|ignorer|passer|continuer vers le site',
  'cerrar(?: ventana| diálogo| aviso)?|ahora no|(?:quizás? |tal vez |talvez )?(?:m[áa]i?s tarde|luego|depois)|omitir|saltar|no me interesa|fechar(?: janela)?|agora não|pular|dispensar',
  'chiudi(?: finestra)?|non (?:ora|adesso)|(?:forse )?più tardi|salta|(?:venster )?sluiten|sluit|niet nu|nu niet|misschien later|overslaan',
  'zamknij(?: okno)?|nie teraz|(?:może )?później|pomiń|закрыть(?: окно)?|не сейчас|(?:может быть |напомнить )?позже|пропустить|закрити',
  '閉じる|とじる|(?:後|あと)で|今はしない|スキップ(?:する)?|关闭|關閉|(?:稍[后後]|以[后後]|下次)(?:再[说說])?|暂不|暫不|跳[过過]|닫기|나중에',
  '[إا]غلاق|[أا]غلق|ليس الآن|(?:ربما )?لاحقا|تخطي?|बंद करें|अभी नहीं|(?:शायद )?बाद में|छोड़ें',
  'stäng|lukk?|inte nu|ikke n[uå]|(?:kanske |kanskje |måske )?sen[ae]re|hoppa? (?:över|over)|spring over|sulje|ei nyt|(?:ehkä )?myöhemmin|ohita|loka|kapat|zavřít',
);

export const ACCEPT = wholeLabel(
  '(?:(?:ok|okay|ок|yes) ?)?(?:got it|i understand|understood)?',
  'verstanden|(?:jai )?compris|entendi(?:do)?|ho capito|begrepen|rozumiem|понятно|хорошо|了解|わかりました|我?知道了|حسنا|فهمت|ठीक है|jag förstår|forstået|selvä',
  '(?:aceitar|accetta)(?: tudo| todos| tutt[oi])?|принять(?: вс[её])?|(?:я )?согласен|(?:すべて|全て)?[をに]?(?:同意|許可)(?:する)?|(?:全部|我)?(?:接受|同意|允[许許])(?:全部|所有)?',
  'قبول(?: الكل)?|موافق|أوافق|(?:सभी )?स्वीकार करें|(?:godkänn|acceptera?|godta|tillåt|tilla[dt])(?: all[ae])?|(?:hyväksy|salli)(?: kaikki)?',
);

// The rest are matched against the label with a space at either end.

/** Pays, subscribes, registers, signs in, installs or leaves, whatever else the label says. */
export const COMMITS = someWord(
  [
    'pay|paid|buy|purchas|(?:un)?subscri|member|premium|plus abo|pur |contentpass|upgrad|trial|donat|support|order|checkout|ad ?free|(?:without|no|remove) ads|month|eur |euro|usd ',
    'regist|sign|log ?(?:in|on|out|off)|join|account|install|download|app |apps |leave|exit|quit|back |redirect|delet|sell|sale|browser|google|go to (?!\\S* ?settings)|visit|shop|policy|terms|reset|18 |21 ',
    'abo |\\S*abonn|(?:be)?zahl|kauf|kostenpflichtig|werbefrei|ohne werbung|monat|anmeld|einlogg|konto|verlassen|zurück |löschen|\\S*erklärung|\\S*richtlinie',
    'payer|payant|achet|souten|s?inscri|connect|compte|sans pub|mois |télécharg|retour|politique|majeur',
    'pag[aou]|suscr[ií]b|suscrip|compra|inicia|sesión|sessão|cuenta|conta |sali[rd]|sair|abandon|instal|descarg|pol[ií]tica|assin[ae]|cadastr|sin publicidad',
    'abbon|acquist|accedi|iscriv|esci |scarica|betaa?l|kopen|inlog|aanmeld|verla[at]|\\S*beleid|\\S*verklaring',
    'z?a?płac|zapłać|kup|subskry|prenumer|zaloguj|zarejestr|opuść|wyjdź|polityk|köp|kjøp|køb|logga?|lämna|forla[dt]|tilaa|maksa|kirjaudu|poistu',
    'оплат|плат|купит|подпи[сш]|войти|за?регистр|установит|скача|покинут|уйти|выйти|политик',
  ],
  '\\p{Sc}|購入|購読|登録|有料|支払|ログイン|退会|订阅|訂閱|付[费費款]|购买|注册|登[录入]|离开|退出|اشتر|دفع|تسجيل|مغادرة|सदस्यता|भुगतान|साइन|लॉग',
  'u',
);

const ACCEPTING = [
  '[nj]?acce[pt]t|acept|aceit|agree|allow|enabl|consen[st]|consi[en]|opt in|ok |okay|yes |confirm|approv|activ|turn on',
  'akzept|zustimm|stimme|einverst|einwillig|erlaub|zulass|annehm|bestätig|aktivier|ja |autoris|d?accord|oui ',
  'permit|autoriz|de acuerdo|concord|acconsent|sí |sim |akkoord|toesta|toestemm|aanvaard|z?a?akcept|zgadzam|zgod[ayz]|zezw[oó]l|potwierdz',
  'прин[яи]|соглас|разреш|godkän|godta|godkend|tillåt|tilla[dt]|hyväksy|salli|samþyk',
];

export const ACCEPTS = someWord(
  ACCEPTING,
  '同意|承諾|許可|受け入れ|接受|允[许許]|قبول|موافق|أوافق|स्वीकार|सहमत',
);

/** "Do not accept", "sans accepter": a refusal that holds a word of acceptance. */
export const WITHHOLDS = new RegExp(
  ` (?:not|dont|without|nichts?|ohne|ne pas|sans|sin|sem|senza|niet|zonder|nie|bez(?: wyrażania)?) (?:${ACCEPTING.join('|')})\\S*| no acept\\S*| stimme nicht zu| naccepte (?:pas|rien)`,
  'g',
);

export const REFUSES = someWord(
  [
    'reject|declin|den[yi]|refus|disagree|disallow|disabl|opt out|without|do not use|dont use',
    'ab(?:zu)?lehn|lehne|verweiger|verbiet|keine|ohne|reje[tc]|déclin|interdi|désactiv|sans |rechaz|deneg|rebutj|rexeit|rifiut',
    'weiger|afwijz|verwerp|geen |zonder|odrzu|odm[oa]w|bez ',
  ],
  '^ (?:no|nope|non|nein|nee) (?:thank|merci|gracias|danke?|bedankt|liever|$)',
);

/** "Do not reject", "cancel opt-out". */
export const UNDOES_REFUSAL =
  / (?:not|dont|never|without|undo|cancel|no|nicht|pas|sans|sin|niet|nie) (?:reject|declin|deny|refus|disabl|opt|ablehn|rechaz|weiger|odrzu)/;

export const NECESSARY = someWord(
  [
    'necess|essen[tz]i|required|techni|minima|basic|notwendig|erforderlich|wesentlich|nécessaire|requis|obligatoire|indispensable',
    'necesari|esencial|técnica|noodzakelijk|vereist|functione(?:el|le)|niezbędn|wymagan',
  ],
  'необходим',
);

export const ONLY =
  / (?:only|just|use|continue|nur|ausschließlich|uniquement|seulement|s[oó]lo|alleen|enkel|uitsluitend|tylko|wyłącznie) /;

/** Anything beyond what is necessary. */
export const EXTRAS = someWord(
  [
    'all |alle[mns]? |every|tou[st]|tod[oa]|tutt|wszystk|non|not |no (?:nec|ese)|nicht|niet|nie |unne|ines|option|opcj?ion|additional|extra|other|more |also |plus ',
    'recommend|empfohl|aanbevolen|anal[yií]|statisti|estad|market|advert|ads |werb|publici|reklam|perform|tracking|personal|functional|funktional|fonctionnel|social|third',
  ],
  ' (?:and|und|et|y|en|i) (?!close|continue|schlie|weiter|fermer|continu|cerrar|sluit|necess)\\S+ (?:cookies |only )?$',
);

/** Names the choices, or choosing. */
export const CHOOSING =
  /setting|pr[eéä]f[eé]ren|manag|custom|person|choi[cs]|choos|opt?[cz]?[ij]on|opties|d[eé]tai?l|purpose|adjust|config|konfig|[ie]i?nstell|anpass|verwalt|wähl|zweck|param[eèé]tr|g[eé]rer|gesti|réglage|finalit|a?just|administr|voorkeur|beheer|aanpass|keuze|ustaw|dostosuj|zarządz|настро/;

/** "Ad settings" are an advertiser's, on another site. */
export const ADS = / (?:ads? |anzeigen\S|reklam|anuncios|annonces)/;

/** Commits to the switches as they stand, or sets them. */
export const APPLIES = someWord(
  [
    'save|apply|submit|keep|remember|set cookies |use |continue|proceed|recommend|default|(?:select|choose) all|speicher|übernehm|weiter |alle auswählen|empfohl|enregistr|sauvegard|valid|continu|tout',
    'guard|salva|opslaan|bewaar|bevestig|zapisz|zatwierd|сохран',
  ],
  '保存',
);
