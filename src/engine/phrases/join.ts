// Joins the languages' patterns for a key into one expression. The lists are model-written.

type KeyOf<Section> = Section extends unknown ? keyof Section & string : never;

/** For one section of the language files: gives a key's patterns in all languages, as one group. */
export function patternsIn<Languages extends readonly Partial<Record<string, string[]>>[]>(
  languages: Languages,
): (key: KeyOf<Languages[number]>) => string {
  return (key) =>
    `(?:${[...new Set(languages.flatMap((section) => section[key] ?? []))].join('|')})`;
}

// Latin, Greek, Cyrillic and Devanagari. Other scripts have no spaces, or join particles to their
// words. `\p{L}` would also take those, and is far slower to compile.
const LETTER = '[a-zß-öø-ɏͰ-ӿऀ-ॣ]';
const WORD_EDGE = `(?!(?<=${LETTER})${LETTER})`;

/** Matches from the start of a word, and takes `\b` for a word's edge in any script, not only in ASCII. */
export function fromWordStart(patterns: string): RegExp {
  return new RegExp(WORD_EDGE + patterns.replaceAll('\\b', WORD_EDGE));
}
