import { childElements } from '../dom';
import { attributeOf, hasTag } from './nodes';

const ROMAN_DIGITS = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];
const ROMAN_SIGNS = 'ivxlcdm';
/** Browsers fall back to digits past it. */
const MAX_ROMAN = 3999;

function inLetters(number: number): string {
  if (number === 0) return '';
  return inLetters(Math.floor((number - 1) / 26)) + String.fromCharCode(97 + ((number - 1) % 26));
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
  const [, letterCase, system] = /^(lower|upper)-(alpha|latin|roman)$/.exec(listStyleType) ?? [];
  if (!system || number < 1 || (system === 'roman' && number > MAX_ROMAN)) return String(number);
  const marker = system === 'roman' ? inRoman(number) : inLetters(number);
  return letterCase === 'upper' ? marker.toUpperCase() : marker;
}

/** The items' markers, for a list that has letters, counts down or skips. Markdown would count it up in digits. */
export function irregularMarkersOf(
  list: HTMLOListElement,
  listStyleType: string,
): Map<Element, string> | null {
  const items = childElements(list).filter((item) => hasTag(item, 'li'));
  const step = list.reversed ? -1 : 1;
  let next = list.reversed && !list.hasAttribute('start') ? items.length : list.start;
  const markers = items.map((item) => {
    const stated = parseInt(attributeOf(item, 'value'), 10);
    const number = Number.isNaN(stated) ? next : stated;
    next = number + step;
    return markerOf(number, listStyleType);
  });
  const isRegular = markers.every((marker, index) => marker === String(list.start + index));
  return isRegular ? null : new Map(items.map((item, index) => [item, markers[index]]));
}
