import { DIGEST_ELEMENTS, digestOf, isSameDigest, lettersIn, lettersOnlyIn } from '../read/digest';
import { TreeReader } from '../read/read-tree';

/** A sidebar with a ticker never holds still, so Focus's verdicts outlast this share of new text. */
const FOCUS_TOLERANCE = 0.2;

/** Whether the page has changed an element since it was read, so that a verdict on it is not to be trusted. */
export function isOutdated(reader: TreeReader, node: number, level: 'calm' | 'focus'): boolean {
  const [element, start] = [reader.elements[node], reader.starts[node]];
  if (!element.isConnected) return true;
  const { tokens } = new TreeReader(element).readUpTo(DIGEST_ELEMENTS);
  if (tokens.every((token, at) => token === reader.tokens[start + at])) return false;
  const [before, now] = [digestOf(reader.tokens, start), digestOf(tokens)];
  if (level === 'calm') return !isSameDigest(before, now);
  return before.words.length === 0
    ? now.words.length > 0 || now.pictures !== before.pictures
    : lettersOnlyIn(now, before) > FOCUS_TOLERANCE * lettersIn(before);
}
