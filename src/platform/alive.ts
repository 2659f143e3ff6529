import { api } from './api';

/** Chromium leaves a content script running after its extension is disabled or updated. */
export function isAlive(): boolean {
  return api.runtime?.id !== undefined;
}

/** For a request whose failure leaves the cleaning as it is. */
export function warnOfWorker(error: unknown): void {
  if (isAlive()) console.warn('Winnow could not reach its worker:', error);
}
