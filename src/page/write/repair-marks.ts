import { getAttribute, removeAttribute, setAttribute } from '../read/dom';
import { REPAIR_ATTRIBUTE, type Repair } from './stylesheet';

export type Undo = () => void;
/** A change that has been measured and decided, but not yet made. */
export type Change = () => Undo;

const repaired = new WeakSet<Element>();

export function isRepaired(element: Element): boolean {
  return repaired.has(element);
}

export function hasRepair(element: Element, name: Repair): boolean {
  return getAttribute.call(element, REPAIR_ATTRIBUTE)?.split(' ').includes(name) === true;
}

function rewrite(element: Element, edit: (repairs: string[]) => string[]): void {
  const repairs = edit(getAttribute.call(element, REPAIR_ATTRIBUTE)?.split(' ') ?? []);
  if (repairs.length > 0) setAttribute.call(element, REPAIR_ATTRIBUTE, repairs.join(' '));
  else removeAttribute.call(element, REPAIR_ATTRIBUTE);
}

export function repair(element: Element, ...repairs: Repair[]): Change {
  return () => {
    repaired.add(element);
    rewrite(element, (present) => [...new Set([...present, ...repairs])]);
    return () =>
      rewrite(element, (present) => present.filter((name) => !repairs.includes(name as Repair)));
  };
}
