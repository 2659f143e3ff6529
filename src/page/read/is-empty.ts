import { CLOSE_CONCEALED, OPEN, TEXT } from '../../engine/snapshot/tokens';
import { SHOWN_PARTS, traitsOfTag } from '../../engine/snapshot/traits';
import { TreeReader } from './read-tree';

export const MAX_SLOT_ELEMENTS = 400;

/** Whether an element could be a slot that has not loaded yet: it is open, small, and shows nothing. */
export function isEmpty(element: Element): boolean {
  const { tokens, elements } = new TreeReader(element).readUpTo(MAX_SLOT_ELEMENTS);
  if (elements.length > MAX_SLOT_ELEMENTS) return false;
  const isClosed = elements.length === 1 && tokens.at(-1) === CLOSE_CONCEALED;
  const shows = (token: unknown, at: number): boolean =>
    token === TEXT || (token === OPEN && (traitsOfTag(String(tokens[at + 1])) & SHOWN_PARTS) !== 0);
  return !isClosed && !tokens.some(shows);
}
