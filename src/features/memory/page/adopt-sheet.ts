/** Firefox 140 lets a content script use the list only as the page sees it, without the Xray wrapper. */
function adoptedSheets(): CSSStyleSheet[] {
  const sheets = document.adoptedStyleSheets;
  if (typeof sheets.indexOf === 'function') return sheets;
  return (document as Document & { wrappedJSObject: Document }).wrappedJSObject.adoptedStyleSheets;
}

/** Edits the list in place, because that Firefox also refuses an array made by a content script. */
export function setAdopted(sheet: CSSStyleSheet, isAdopted: boolean): void {
  try {
    const sheets = adoptedSheets();
    const index = sheets.indexOf(sheet);
    if (index >= 0) sheets.splice(index, 1);
    if (isAdopted) sheets.push(sheet);
  } catch {
    // A page can break its own view of the list. Its noise then waits for the first pass.
  }
}
