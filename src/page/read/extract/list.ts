import { childElements } from '../dom';
import { attributeOf, hasTag, textIn } from './nodes';
import type { Source } from './source';

const LETTERED = /^(lower|upper)-(alpha|latin|greek|roman)$/;
const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const GREEK = 'αβγδεζηθικλμνξοπρστυφχψω';
const ITEM_END = '</li>';
const ROMAN_DIGITS = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];
const ROMAN_SIGNS = 'ivxlcdm';
/** Browsers fall back to digits past it. */
const MAX_ROMAN = 3999;

function inLetters(number: number, alphabet: string): string {
  if (number === 0) return '';
  const { length } = alphabet;
  return inLetters(Math.floor((number - 1) / length), alphabet) + alphabet[(number - 1) % length];
}

function inRoman(number: number): string {
  return Array.from(String(number))
    .reverse()
    .map((digit, place) =>
      ROMAN_DIGITS[Number(digit)].replace(
        /./g,
        (sign) => ROMAN_SIGNS[ROMAN_SIGNS.indexOf(sign) + 2 * place],
      ),
    )
    .reverse()
    .join('');
}

export function markerOf(number: number, listStyleType: string): string {
  const [, letterCase, system] = LETTERED.exec(listStyleType) ?? [];
  if (!system || number < 1 || (system === 'roman' && number > MAX_ROMAN)) return String(number);
  const marker =
    system === 'roman' ? inRoman(number) : inLetters(number, system === 'greek' ? GREEK : LATIN);
  return letterCase === 'upper' ? marker.toUpperCase() : marker;
}

/**
 * The items' markers, for a list that has letters, counts down or skips: Markdown would count it up in
 * digits. On one line, as in a table's cell, it would not count at all.
 */
export function irregularMarkersOf(
  list: Element,
  { styleOf }: Source,
  isInline: boolean,
): Map<Element, string> | null {
  const items = childElements(list)
    .flatMap((child) => (hasTag(child, 'div') ? childElements(child) : [child]))
    .filter((item) => hasTag(item, 'li'))
    .map((item) => ({ item, ...styleOf(item) }))
    .filter(({ display }) => display !== 'none');
  const isOrdered = hasTag(list, 'ol');
  if (!isOrdered && !items.some(({ listStyleType }) => LETTERED.test(listStyleType))) return null;
  const { start, reversed } = isOrdered ? list : { start: 1, reversed: false };
  let next = reversed && !list.hasAttribute('start') ? items.length : start;
  const markers = new Map<Element, string>();
  for (const { item, listStyleType } of items) {
    const stated = parseInt(attributeOf(item, 'value'), 10);
    const number = Number.isNaN(stated) ? next : stated;
    next = number + (reversed ? -1 : 1);
    // An empty item is counted, but not written.
    if (item.childElementCount > 0 || textIn(item) !== '')
      markers.set(item, markerOf(number, listStyleType));
  }
  const countsUp = [...markers.values()].every((marker, index) => marker === String(start + index));
  return countsUp && start >= 0 && !isInline ? null : markers;
}

/** The marker goes where the item's text starts. */
export function withMarker(item: string, marker: string): string {
  return item.replace(/^\s*(?:<(?:p|div|input[^>]*)>\s*)*/, `$&(${marker}) `);
}

/** Old editors put a sublist after its item, not in it. `parts` are a list's children, as written. */
export function nestSublists(parts: string[]): string[] {
  const nested: string[] = [];
  for (const part of parts.filter((own) => own.trim() !== '')) {
    const before = nested.at(-1);
    if (/^<[ou]l\b/.test(part) && before?.endsWith(ITEM_END))
      nested[nested.length - 1] = before.slice(0, -ITEM_END.length) + part + ITEM_END;
    else nested.push(part);
  }
  return nested;
}
