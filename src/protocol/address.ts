/** A tab outlives its documents, so whatever is meant for one of them says which. */
export interface Address {
  tabId: number;
  /** The top frame, if absent. */
  frameId?: number;
  /** The name that the document gave itself. Without it, whichever document the frame now holds. */
  document?: string;
  /** The browser's own name for it, where it has one. */
  documentId?: string;
}

export interface DocumentGlobal {
  winnowDocument?: string;
}

/** It tells things apart and guards nothing, so it needs no `crypto`, which is slow to start in a page. */
export function randomId(): string {
  return Math.random().toString(36).slice(2);
}

/** Kept on the isolated global, so that the scripts which are injected later share it. */
export function ownDocument(): string {
  const scope = globalThis as DocumentGlobal;
  // `typeof`, because an element with this id would also appear as a global.
  return typeof scope.winnowDocument === 'string'
    ? scope.winnowDocument
    : (scope.winnowDocument = randomId());
}
