const URL_LIFETIME_MS = 60_000;

/** Saves `text` through a link, which needs no `downloads` permission. */
export function download(fileName: string, type: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = fileName;
  link.click();
  // Some browsers read the URL only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFETIME_MS);
}
