// The parts of a request for consent, and of what only resembles one, matched against lower-cased
// text. The lists are model-written. Every gap is bounded, so that none can backtrack far.

// What the text is about.

/** Means of tracking other than cookies, or cookies by another name. */
export const TRACKERS =
  /tracking (?:technolog|tools|pixels|scripts)|similar technolog|\btrackers\b|web beacons|local storage|(?:unique|device|online|advertising) identifiers|tracking-?technolog|ähnliche technolog|traceurs|témoins|tecnolog[ií]as (?:similares|semelhantes|de (?:seguimiento|rastre))|rastreadores|strumenti di tracciamento|tecnologie simili|vergelijkbare techn|podobnych technolog|трекер|метрик[аиу]|トラッキング|[跟追][踪蹤]技[术術]|تقنيات التتبع|ट्रैकिंग तकनीक|informasjonskaps|evästei|vafrakök/;

export const DEVICE_STORAGE =
  /(?:stor(?:e|ing)|access)[^.!?]{0,50}(?:information|data)[^.!?]{0,60} (?:on|from) (?:your|a|this) device|informationen auf (?:einem|ihrem|deinem) (?:end)?gerät|informations sur (?:un|votre) (?:appareil|terminal)|información (?:en|de) (?:un|[st]u) dispositivo|informações (?:num|em um|no seu) dispositivo|informazioni su(?: un|l tuo)? dispositivo|informatie op (?:een|uw|je) apparaat|informacj\S{1,2} na (?:twoim )?urządzeniu|информаци\S на (?:вашем )?устройстве|(?:デバイス|端末)[^。]{0,8}情報[^。]{0,8}(?:保存|アクセス)|[设設][备備]上[^。]{0,8}(?:信息|資訊)|معلومات على (?:جهاز|الجهاز)|डिवाइस पर जानकारी|(?:information|oplysninger|informasjon) på (?:en|din) enhe[td]|tietoja laittee/;

/** The visit, or the use of the site, as the thing that is watched. */
export const USAGE =
  /(?:measur|track|analy[sz]|count|record)\w{0,3} (?:your |the |our |this )?(?:\w+ )?(?:visits?\b|traffic|audience|usage|browsing|use of)|usage (?:statistics|data|analytics|information)|anonym\w{1,6} (?:\w+ )?(?:statistics|analytics|data|telemetry)|how (?:you|visitors|people|users) (?:use|interact)|(?:your|site) browsing|browsing (?:data|behavio|habits)|google analytics|matomo|(?:additional|third.party|optional|external) services|nutzungs(?:daten|statisti|verhalten)|besuch (?:\S+ )?(?:messen|auswert|analys|erfass)|reichweitenmessung|anonym\S{1,8} (?:statisti|daten)|(?:zusätzliche|externe) dienste|mesure\S? (?:d.audience|l.audience|votre visite)|statistiques (?:anonymes|de visite|d.utilisation|de fréquentation)|services (?:supplémentaires|tiers)|(?:datos|dados|estad[ií]sticas|estatísticas|hábitos) (?:an[óô]nim\S{2} )?de (?:uso|navega|utiliza)|medir (?:a )?(?:[st]u|sua) visita|servi[cç]i?os adiciona|(?:dati|statistiche) (?:anonim\S )?di (?:utilizzo|navigazione)|misurare la tua visita|servizi aggiuntivi|gebruiks(?:gegevens|statistieken)|surfgedrag|bezoek (?:\S+ )?meten|(?:aanvullende|extra) diensten|anonimow\S{1,3} (?:statysty|dan)|dodatkowe usługi|статистик\S (?:посещ|использ)|анонимн\S{1,3} (?:статистик|данн)|дополнительные (?:сервисы|услуги)|利用状況|アクセス解析|閲覧履歴|使用(?:情况|情況|统计|統計|数据)|浏览(?:行为|数据)|(?:إحصاءات|إحصائيات|بيانات) (?:ال)?(?:استخدام|تصفح)|उपयोग (?:के )?(?:आ[ँं]कड़|डेटा)|(?:användnings|besöks|besøgs|brugs|bruks)(?:statisti|data)|anonym statisti|käyttötilasto|kävijätilasto/;

/** Advertising that is fitted to the reader. */
export const TARGETED_ADS =
  /(?:personali[sz]ed?|targeted|interest.based|relevant|tailor(?:ed)?) (?:content (?:and|or) )?(?:ads|advert)|personalisierte\S? (?:werbung|anzeigen)|(?:publicités?|annonces) (?:et contenus? )?(?:personnalis|cibl)|(?:publicidade?|an[uú]ncios) (?:[ye] conte\S{3,5} )?personalizad|(?:pubblicità|annunci) (?:e contenuti )?personalizzat|gepersonaliseerde (?:advertenties|reclame)|personalizowan\S{1,3} reklam|персонализ\S{1,9} реклам|(?:パーソナライズ|ターゲティング)[^。]{0,4}広告|[个個]性化[广廣]告|إعلانات (?:ال)?مخصصة|(?:वैयक्तिकृत|व्यक्तिगत) विज्ञापन|person(?:anpassad|lig|aliser|tilpass)\S{0,4} (?:annon|reklam)|(?:kohdennet|personoi)\S{1,5} main/;

export const PERSONAL_DATA =
  /personal (?:data|information)|your data|personenbezogene|(?:ihre|deine)r? daten|données (?:personnelles|à caractère)|vos données|datos personales|[st]us datos|dados pessoais|seus dados|dati personali|tuoi dati|persoonsgegevens|persoonlijke gegevens|dan\S{1,3} osobow|персональн\S{1,3} данн|個人(?:情報|データ)|个人(?:信息|数据)|個人資料|بيانات\S? الشخصية|व्यक्तिगत (?:डेटा|जानकारी)|personuppgifter|personop+lysninger|henkilötieto/;

// Who speaks, and what they do.

export const PARTNERS =
  /\b(?:and|&|with) (?:our|its) (?:[\w-]+ ){0,3}(?:partners|vendors)|(?:and|&) \d+ (?:\w+ )?partners|und unsere (?:\S+ )?partner|nos (?:\d+ )?partenaires|nuestros (?:\d+ )?(?:socios|partners)|nossos (?:\d+ )?parceiros|nostri (?:\d+ )?partner|onze (?:\d+ )?partners|nasi (?:\S+ )?partnerzy|наши (?:\d+ )?партн[её]ры|当社[^。]{0,8}パートナー|我[们們][^。]{0,8}合作[伙夥]伴|وشركا[ؤئء]نا|हमारे (?:\d+ )?(?:पार्टनर|भागीदार|साझेदार)|v(?:åra|ores|åre) (?:\d+ )?(?:samarbe\S{2,4})?partne|kumppanimme/;

export const WE =
  /\b(?:we|(?:helps?|allows?|lets?) us|our|i use|wir|uns|unsere\w?|nous|notre|nuestr[oa]s?|noss[oa]s?|nostr[oi]|wij|onze|nasz\w{0,3}|vi)\b|(?:this|the) (?:web ?)?site|\w\.\w{2,6} uses|diese (?:web|internet)?s[ei]|ce site|est[ea] (?:sitio|site|web|página)|questo sito|deze (?:web)?site|[aei]mos\b|iamo\b|(?:ta|nasza) (?:strona|witryna)|[aey]my\b|мы |наш|сайт|当社|当サイト|弊社|本?サイト|我[们們]|[网網]站|نحن|نستخدم|موقع|हम|वेबसाइट|webbplats|hjemmeside|nettste|mme\b|sivusto/;

export const USES =
  /\b(?:use[sd]?|using|stor(?:es?|ing)|sets?|places?|collects?)\b|verwend|nutz|setz|einsatz|utili[sz]|dépos|\busa(?:mos|n)?\b|usiamo|\buso\b|emplea|gebruik|plaats|używa|korzyst|stosuj|использ|примен|використ|χρησιμοπ|使用|利用|사용|ستخدم|استخدام|उपयोग|इस्तेमाल|kullan|använd|bruger|bruker|anvend|benytt|käyt|notar|použív|használ|folos|ใช้/;

export const PROCESSES =
  /\bprocess|\bshar(?:e|ing)\b|\bcollect|verarbeit|erheb|erfass|speicher|\btrait|stock|partag|\btrata|procesa|almacen|armazen|recopil|compart|colet|tratt|raccogl|archivi|condivid|verwerk|verzamel|przetwarz|zbiera|обраб[ао]т|собира|収集|取得|收集|处理|處理|جمع|معالجة|एकत्र|behandl|saml|käsittel|kerä/;

// Why. Each counts once.

export const PURPOSES = [
  /analy[sz]|analytic|statisti|measur|\btraffic|\bmess(?:en|ung)|mesure|anali[sztc]|análisis|análise|estad[ií]st|estatíst|\bmedi[rc]|misur|\bmeten|statyst|анали[зт]|статистик|分析|解析|统计|統計|تحليل|إحصا|विश्लेषण|tilasto/,
  /advertis|\bads\b|marketing|werbung|werbe|anzeigen|publici[td]|anuncios|anúncios|pubblicit|annunci|advertentie|reklam|реклам|маркетинг|広告|[广廣]告|营销|إعلان|تسويق|विज्ञापन|marknadsf|markedsf|annons|annonc|maino[sn]|markkinoin/,
  /improv|enhanc|optimi[sz]|personn?ali[sz]|experience|verbesser|optimier|erlebnis|amélior|expérience|mejor|experi[eê]ncia|melhor|miglior|esperienza|verbeter|ervaring|ulepsz|popraw|najwyższ|улучш|удобств|向上|改善|体验|體驗|改进|تحسين|تجرب|बेहतर|अनुभव|förbättr|upplevelse|forbedr|op+levelse|paranta|kokemu/,
];

// Asking leave, and the choices offered.

export const ASKS_LEAVE =
  /consent|\b(?:may|can|could) we\b|help us (?:to )?(?:improve|understand|make)|we(?:.d| would) like to|(?:do|would) you (?:allow|agree|accept|mind|let)|\ballow us|your permission|is that ok|if you (?:agree|accept)|by (?:continuing|using|browsing|clicking)|legitimate interest|einwillig|zustimmung|dürfen wir|könn\S{2,3} wir|helfen sie uns|einverstanden|pouvons-nous|pourrions-nous|votre accord|aidez-nous|acceptez-vous|en poursuivant|podemos|podríamos|permiso|ayúd\S{1,2}nos|ajude-nos|consenso|possiamo|potremmo|aiutaci|toestemming|mogen we|help ons|zgod[ęayz]|czy możemy|соглас|можем ли мы|помогите нам|разрешите|同意|よろしいですか|ご協力|是否允许|帮助我们|موافق|هل تسمح|ساعدنا|सहमति|अनुमति|samty[ck]k|(?:får|må|kan) vi|suostum|saammeko/;

export const REVOCABLE =
  /withdraw|revoke|opt.out|change your (?:mind|choice|preference|setting)|(?:manage|customi[sz]e) (?:your |my )?(?:preferences|choices|options)|let me choose|(?:privacy|consent) (?:settings|preferences|choices)|widerruf|zurückziehen|retirer|modifier vos choix|retirar|revo[cg]a|intrekken|wycofa|отозвать|撤回|オプトアウト|سحب|वापस ले|återkalla|tilbage|trekke|peruutta/;

export const AGREES =
  /accept|agree|\ballow|got it|understand|\bok(?:ay)?\b|\byes\b|akzeptier|zustimm|erlauben|verstanden|\bja\b|accord|compris|\boui\b|acept|entendi|aceit|concord|permitir|accett|capito|akkoord|toestaan|akcept|zgadzam|rozumiem|прин[яи]|согласен|понятно|разрешить|同意|承諾|許可|接受|允[许許]|동의|قبول|موافق|أوافق|स्वीकार|सहमत|kabul|godkän|godta|tillåt|tilla[dt]|hyväksy|salli|αποδοχ|souhlas/;

export const DECLINES =
  /reject|declin|\bdeny|refus|disagree|no,? thank|(?:don.t|do not) (?:allow|share|sell|track)|(?:necessary|essential) only|only (?:necessary|essential)|ablehn|nur notwendige|nein|sans accepter|non,? merci|rechaz|no,? gracias|rejeit|recus|rifiut|weiger|odrzu|отклон|отказ|拒否|しない|拒[绝絕]|거부|رفض|अस्वीकार|avvis|afvis|neka|avslå|hylkää|kiellä/;

// What only resembles it.

/** What may happen or may be done, as in "you can block cookies" and "if cookies are disabled". */
export const HYPOTHETICAL =
  /(?:\b(?:if|unless|when|wenn|falls|si|se|als|indien|jeśli|jeżeli|om|hvis|jos)|если) [^.,!?]{0,120}|(?:\b(?:you (?:can|may)(?! not| need| have| try)|how to|können sie|sie können|vous pouvez|puedes?|pode|puoi|kunt|możesz|du kan|voit)|можете) [^.!?]{0,160}/g;

/** In "cookies to enable the basket", it is not the reader who enables. */
export const ENABLES_FEATURE =
  /(?<=cookies (?:(?:to|that|which|are (?:used|required|needed) to) )?(?:\w{1,12}ly )?)enable\b/g;

export const BLOCKED =
  /blocking|blocks|blocked|disabled|(?:turned|switched) off|not (?:enabled|allowed|supported|accept(?:ing)?|support|allow)\b|n.t (?:enabled|support|accept|allow)|(?:unable to|could ?n.?o?t|can.?n?o?t|failed to) (?:set|read|store|save|find)|(?:is|are) (?:missing|invalid|too large)|(?:has|have) expired|blockiert|deaktiviert|nicht aktiviert|désactivés|bloque\b|bloqués|bloquea(?:ndo|d)|bloquei?a\b|des(?:activ|ativ|habilit)ad|disabilitati|disattivati|blocca(?:ti|ndo)?\b|uitgeschakeld|geblokkeerd|blokkeert|wyłączon|zablokowan|blokuje|отключен|заблокирован|блокирует|無効になって|ブロックされて|[已被]禁用|被?阻止了|已停用|معطلة|يحظر|محظورة|अक्षम है|ब्लॉक कर रहा|inaktiverade|blockerar|deaktivere?t|blokk?erer|pois käytöstä|estää/;

export const FIX =
  /enabl|turn on|clear|delet|remov|requires?\b|must (?:be )?(?:allow|accept)|aktivier|lösch|activer|activez|effac|supprim|videz|habilit|activ[ae]\b|activar|ativ[ae]|borr[ae]|elimin|limp[ae]|abilit|attiva|cancella|inschakel|schakel|verwijder|\bwis\b|włącz|wyczyść|usuń|usunąć|включ|очист|удал|有効に|削除|消去|[启啟]用|开启|清除|删除|تفعيل|تمكين|مسح|حذف|सक्षम|साफ|हटा|aktiver|rensa|radera|slett?\b|käyttöön|tyhjennä|poista/;

export const ALLOW_TO_PROCEED =
  /(?:allow|accept) (?:[\w-]+ ){0,2}cookies (?:in your browser|for this site|and (?:try|reload|refresh)|(?:in order )?to (?:sign|log|check ?out|complete|pay))/;

export const FAILURE =
  /session (?:has |is )?(?:expired|timed out|ended)|(?:been|were) (?:signed|logged) out|something went wrong|an error (?:has )?occurred|try again|sitzung (?:ist )?abgelaufen|session a expiré|sesión ha (?:caducado|expirado)|sessão expirou|sessione (?:è )?scaduta|sessie is verlopen|sesja wygasła|сессия истекла|セッション[^。]{0,8}切れ|会话已过期|انتهت (?:صلاحية )?الجلسة|सत्र समाप्त/;

export const BAKING =
  /chocolate|\bbak(?:e|ed|ing|ery)\b|dough|\boven\b|oatmeal|\bbutter|sugar|flour|gluten|dozen|schokolad|\bbacken|chocolat|cioccolat|horne|czekolad|шоколад|チョコ|choklad/;

/** A sign-in form, an age gate or new terms: needed, whatever their small print says. */
export const BARRIER =
  /password|passwort|mot de passe|contraseña|\bsenha|wachtwoord|hasło|пароль|パスワード|密[码碼]|كلمة المرور|पासवर्ड|lösenord|adgangskode|passord|salasana|\b(?:18|21) ?(?:\+|years|or older|ans|jahre|años|anos|anni|лет)|(?:over|at least|under) (?:18|21)\b|legal (?:drinking )?age|age verif|adults? (?:only|content)|sexually|not a robot|(?:must|need to|have to) (?:accept|agree to) (?:\w+ ){0,3}terms|(?:updated|changed|changes to) our terms/;

/** Other things that people are asked to agree to. */
export const OTHER_MATTER =
  /terms|conditions|agreement|\bsign.?(?:in|up)\b|\blog.?in\b|(?:create an?|your \w+) account|regist(?:er|r)|newsletter|subscrib|e-?mail|\bsms\b|text messages|phone number|notifications|camera|microphone|(?:use|access|know|share) your (?:\w+ )?location|(?:wants|would like|is requesting) (?:to )?(?:access|permission)|authori[sz]e|% off|by joining|doctor|patient|medical|treatment|clinical|\bstudy\b|survey|(?:call|meeting|session|chat|conversation) (?:\w+ ){1,3}recorded|record(?:ing)? (?:of )?th(?:is|e) |your (?:order|application|booking|payment)|checkout|\bagb\b|nutzungsbedingungen|anmeld|kamera|standort|benachrichtigung|aufgezeichnet|caméra|se connecter|inscri|términos|termos|termini|cámara|câmera|ubicación|localização|iniciar sesi|suscr[ií]b|bolet[ií]|paciente|paziente|iscriv|voorwaarden|nieuwsbrief|inloggen|regulamin|zaloguj|услови|войти|рассылк|камер|пациент|利用規約|ログイン|カメラ|位置情報|条款|條款|协议|登录|摄像头|الشروط|شروط|تسجيل الدخول|الكاميرا|शर्त|कैमरा|villkor|vilkår|käyttöehd|nyhe[td]sbrev|uutiskirje/;

/** The name of a link, which says nothing of what the overlay is for. */
export const POLICY_LINK =
  /(?:privacy (?:and|&) )?cookies?[ -](?:use )?(?:policy|notice|statement|settings|preferences|richtlinie|einstellungen)|cookie(?:beleid|verklaring|policy|richtlinie)|(?:politique|pol[ií]tica|gestion|polityka|informativa) (?:\S+ ){0,2}cookies?|(?:terms|conditions) of use|acceptable use|conditions d.utilisation|nutzungsbedingungen|(?:términos|termos|condiciones) de uso/g;
