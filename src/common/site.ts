/** The name under which a page's settings and ad slots are kept; `null` for a URL with no site. */
export function siteOf(url: string): string | null {
  if (!URL.canParse(url)) return null;
  return siteAt(new URL(url));
}

export function siteAt({
  protocol,
  hostname,
}: {
  protocol: string;
  hostname: string;
}): string | null {
  if (protocol === 'file:') return 'file:';
  if (protocol !== 'http:' && protocol !== 'https:') return null;
  return hostname.replace(/^www\./, '').replace(/\.$/, '');
}

/**
 * The label that names a host's owner: `bbc` for `news.bbc.co.uk`. It only weighs evidence, so a
 * rule of thumb serves, and stored sketches depend on it.
 */
export function ownerOf(hostname: string): string {
  if (/^[\d.]+$|:/.test(hostname)) return hostname;
  const labels = hostname.split('.');
  const suffixLabels = /\.(?:com?|org|net|gov|edu|ac|or|ne|go)\.[a-z]{2}$/.test(hostname) ? 2 : 1;
  return labels[Math.max(0, labels.length - 1 - suffixLabels)];
}
