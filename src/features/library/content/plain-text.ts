const INLINE_TAG = /<\/?(?:a|em|i|strong|b|del|s|sub|code)(?: [^<>]*)?>/g;

/** The words of saved HTML, whose writer escapes by number only. It needs no DOM. */
export function plainTextOf(html: string): string {
  return html
    .replace(INLINE_TAG, '')
    .replace(/<[^<>]*>/g, ' ')
    .replace(/&#(\d{1,3});/g, (_, code: string) => String.fromCharCode(Number(code)))
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
}
