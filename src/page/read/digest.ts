import { CLOSE, CLOSE_CONCEALED, OPEN, TEXT, type Tokens } from '../../engine/snapshot/tokens';

/** Only the start of a large block is compared. */
export const DIGEST_ELEMENTS = 300;

/** What a person would see of a block, to tell whether the page has put something else in it. */
export interface Digest {
  /** Its own classes and id, and the names of its `data-` attributes. */
  names: string[];
  /** Without digits, so that a countdown is no change. */
  words: string[];
  hasText: boolean;
  /** The addresses of its pictures and players. */
  pictures: string;
  /** Its frames with their hosts, and its fields and titles. */
  parts: string;
  isClosed: boolean;
}

const PICTURE = /^(?:img|video|canvas)$/;
const PART = /^(?:iframe|embed|object|input|select|textarea|h1)$/;

/** Of the element whose tokens begin at `start`. */
export function digestOf(tokens: Tokens, start: number = 0): Digest {
  let [names, text, pictures, parts, tag] = ['', '', '', '', ''];
  let [at, depth, elements, isClosed] = [start, 0, 0, false];
  do {
    const token = tokens[at++];
    if (token === OPEN) {
      if (++elements > DIGEST_ELEMENTS) break;
      depth++;
      tag = tokens[at++] as string;
      if (PICTURE.test(tag)) pictures += ` ${tag}`;
      else if (PART.test(tag)) parts += ` ${tag}`;
    } else if (token === TEXT) {
      text += ` ${tokens[at++]}`;
    } else if (typeof token === 'string') {
      const value = tokens[at++] as string;
      if (elements === 1 && (token === 'class' || token === 'id')) names += ` ${value}`;
      else if (elements === 1 && token.startsWith('data-')) names += ` ${token}`;
      else if (token === 'src' && PICTURE.test(tag)) pictures += value;
      else if (token === 'src') parts += value.split('/', 3).join();
    } else if (token >= CLOSE) {
      isClosed = --depth === 0 && token === CLOSE_CONCEALED;
    }
  } while (depth > 0 && at < tokens.length);
  const words = text.match(/[\p{L}\p{M}]+/gu) ?? [];
  return {
    names: names.match(/\S+/g) ?? [],
    words,
    hasText: text !== '',
    pictures,
    parts,
    isClosed,
  };
}

export function isSameDigest(first: Digest, second: Digest): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}

/** How many letters are in the words of `first` that `second` lacks. */
export function lettersOnlyIn(first: Digest, second: Pick<Digest, 'words'>): number {
  const others = new Set(second.words);
  return first.words.reduce((sum, word) => sum + (others.has(word) ? 0 : word.length), 0);
}

export function lettersIn(digest: Digest): number {
  return lettersOnlyIn(digest, { words: [] });
}
