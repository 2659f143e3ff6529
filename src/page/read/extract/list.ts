import { childElements } from '../dom';
import { attributeOf, hasTag } from './nodes';

/** The items' numbers, for a list that counts down or skips. Markdown would count it up from its first. */
export function irregularNumbersOf(list: HTMLOListElement): Map<Element, number> | null {
  const items = childElements(list).filter((item) => hasTag(item, 'li'));
  const step = list.reversed ? -1 : 1;
  let next = list.reversed && !list.hasAttribute('start') ? items.length : list.start;
  const numbers = items.map((item) => {
    const stated = parseInt(attributeOf(item, 'value'), 10);
    const number = Number.isNaN(stated) ? next : stated;
    next = number + step;
    return number;
  });
  const isRegular = numbers.every((number, index) => number === list.start + index);
  return isRegular ? null : new Map(items.map((item, index) => [item, numbers[index]]));
}
