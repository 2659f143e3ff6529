// The only phrases that the page has too: a click on "Cookie settings" or "Chat" must show the
// hidden block before the page's own handler runs. They are matched against lower-cased text.

export const COOKIES =
  /cookie|ciastecz|куки|クッキー|쿠키|çerez|eväste|kakor|sütik|sütit|kolačić|slapuk|küpsis|คุกกี้|ملفات تعريف الارتباط|ملفات الارتباط|الكوكيز|كوكيز|कुकी|עוגיות/;

export const CHAT =
  /chat (?:with|to|now)|live ?chat|let.s chat|(?:open|start) (?:the |a )?(?:\w+ )?(?:chat|messag|messenger)|chat (?:widget|window|button|launcher|bubble)|messaging window|need (?:any )?help\?|(?:how )?can (?:we|i) help|(?:have|any|got) (?:a |any )?questions?\?|message us|leave (?:us )?a message|^\W*(?:chat|feedback|give feedback)\W*$|chatten|chatea|discuter avec|чат|チャット|在线客服|在线咨询/;

export const SETTINGS =
  /settings|preferences|choices|manage|einstellungen|paramètres|gérer|configura|impostazioni|instellingen|ustawienia|настройк|設定|设置/;
