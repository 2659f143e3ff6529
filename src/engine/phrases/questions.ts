// What in a prompt's own text changes the meaning of its buttons, matched against lower-cased text.

/** A question to which "Yes" is the refusal. */
export const ASKS_TO_REFUSE =
  /(?:opt.?out|disable|reject|refuse|decline|block|turn off|switch off|withdraw|ablehnen|deaktivieren|widersprechen|refuser|désactiver|rechazar|desactivar|rifiutare|weigeren|отключить|отказаться)[^.!?]{0,80}\?/;

export const BARE_NO = /^(?:no|nein|non|nee|nej|não|nie|нет|いいえ)(?:$|[ ,.!])/;

/** To refuse such a prompt is to be sent away. */
export const REFUSING_LEAVES =
  /(?:leave|exit|stop using|do not use|not be able to use) (?:this|the|our) (?:web ?)?(?:site|page)|(?:seite|website) (?:zu )?verlassen|verlassen sie|quitter (?:ce|le|notre) site|abandon\w+ (?:este|el) sitio|покин\S+ (?:наш )?сайт/;
