/** In a control's text or address. Apart from the other phrases, since the page reads it too. */
export const SIGN_OUT = /(?:log|sign)[_ -]?(?:out|off)\b/i;
