import browser from 'webextension-polyfill';

const URL_LIFETIME_MS = 60_000;
const TYPES = { json: 'application/json', csv: 'text/csv', md: 'text/markdown' };

export function exportStamp(): { exportedAt: Date; extensionVersion: string } {
  return { exportedAt: new Date(), extensionVersion: browser.runtime.getManifest().version };
}

/** Saves `winnow-SUBJECT-DATE.FORMAT` through a link, which needs no `downloads` permission. */
export function download(
  subject: string,
  format: keyof typeof TYPES,
  content: string | object,
): void {
  const text =
    typeof content === 'string' || content instanceof Blob
      ? content
      : `${JSON.stringify(content, null, 2)}\n`;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: TYPES[format] }));
  link.download = `winnow-${subject}-${new Date().toISOString().slice(0, 'YYYY-MM-DD'.length)}.${format}`;
  link.click();
  // Some browsers read the URL only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFETIME_MS);
}
