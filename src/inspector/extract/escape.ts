export function escape(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Absolute, and of a kind that cannot run a script; otherwise empty. */
export function safeAddress(address: string | null): string {
  if (!address || !URL.canParse(address, document.baseURI)) return '';
  const url = new URL(address, document.baseURI);
  url.username = url.password = '';
  return /^(?:https?|mailto|file):$/.test(url.protocol)
    ? escape(url.href.replaceAll('\\', '%5C').replaceAll('|', '%7C'))
    : '';
}
