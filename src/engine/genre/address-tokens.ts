const GRAM = 4;
const MAX_URL_LENGTH = 300;

/** A URL's letter 4-grams (Bhingarde and Vora 2019). Shorter tokens stay whole, and nothing is stemmed. */
export function urlGrams(url: string): string[] {
  const tokens = url
    .slice(0, MAX_URL_LENGTH)
    .toLowerCase()
    .split(/[^a-z]+/);
  const grams: string[] = [];
  for (const token of tokens) {
    if (token.length < 2 || token === 'http' || token === 'https') continue;
    for (let start = 0; start <= Math.max(0, token.length - GRAM); start++)
      grams.push(token.slice(start, start + GRAM));
  }
  return grams;
}
