// A site's record would outlast a clearing of the site's data, and tell the page of earlier visits.
// So it counts only while the site's own storage holds the same random token.
const KEY = 'winnow:site-token';

/** The browser may deny a page its storage. */
function inStorage<Value>(use: (storage: Storage) => Value): Value | null {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export function readToken(): string | null {
  return inStorage((storage) => storage.getItem(KEY));
}

/** Never one that the page supplied, which it could supply again. It is a number, for pages that parse all their items as JSON. */
export function issueToken(): string {
  const token = String(crypto.getRandomValues(new BigUint64Array(1))[0]);
  inStorage((storage) => storage.setItem(KEY, token));
  return token;
}

export function removeToken(): void {
  inStorage((storage) => storage.removeItem(KEY));
}
