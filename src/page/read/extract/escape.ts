export function escape(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Absolute, and of a kind that cannot run a script; otherwise empty. */
export function safeAddress(address: string | null | undefined, base: string): string {
  if (!address || !URL.canParse(address, base)) return '';
  const url = new URL(address, base);
  url.username = url.password = '';
  return /^(?:https?|mailto|file):$/.test(url.protocol)
    ? url.href.replaceAll('\\', '%5C').replaceAll('|', '%7C')
    : '';
}

export function linkTo(address: string, html: string): string {
  return `<a href="${escape(address)}">${html}</a>`;
}
