const PLAIN = /^[a-z_][\w-]*$/i;
const WORD = /^(?:[a-z]{1,3}|(?=.*[aeiouy])(?!.*(?:[^aeiouy]{5}|q[^u]))[a-z]{4,20})\d{0,2}$/i;
const SMALL_NUMBER = /^(?:\d{1,3}|\d{2,4}x\d{2,4})$/;
/** The prefixes of style libraries, after which even a word is a hash. */
const LIBRARY = /^(?:css|sc|jsx?|jss|svelte|emotion|ember|astro|react|radix|yui|ng)[-_\d]/;
/** What scripts add and remove as an element loads, opens or sticks. */
const STATE =
  /^(?:is|has)[-_]|(?:^|[-_])(?:active|current|selected|open(?:ed)?|closed|show(?:n|ing)?|visible|hid(?:e|den)|(?:lazy)?load(?:ed|ing)|filled|unfilled|empty|rendered|ready|initialized|stuck|scrolled|fade|animated?|hover|focus(?:ed)?)$/i;
const MIN_PREFIX = 4;
/** No author writes a longer one, and the patterns here are not linear. */
const MAX_NAME_LENGTH = 200;

function isWritten(part: string): boolean {
  const words = part.split(/(?<=[a-z])(?=[A-Z])/);
  // Random letters change case far more often than camel case does.
  if (words.length > 1 && part.length / words.length < 3.5) return false;
  return SMALL_NUMBER.test(part) || words.every((word) => WORD.test(word));
}

/** Whether a class or id can go into a selector as it is, and does not name a passing state. */
export function isLastingName(name: string): boolean {
  return name.length <= MAX_NAME_LENGTH && PLAIN.test(name) && !STATE.test(name);
}

/**
 * The start of a class or id that an author wrote, as opposed to a build tool or script: all of
 * `ad-slot`, `Header_root__` of `Header_root__x7Qk2`, and nothing of `css-1h2k9`.
 */
export function stablePartOf(name: string): string {
  if (!isLastingName(name) || LIBRARY.test(name)) return '';
  let stable = '';
  for (const [whole, part] of name.matchAll(/[-_]*([a-z\d]+)[-_]*/gi)) {
    if (!isWritten(part)) return stable.length >= MIN_PREFIX || stable === 'ad-' ? stable : '';
    stable += whole;
  }
  return stable;
}
