import { getAttribute, removeAttribute, setAttribute } from '../read/dom';
import { LAYOUT_REPAIRS, REPAIR_ATTRIBUTE, type Repair } from './stylesheet';

export type Undo = () => void;
/** A change that has been measured and decided, but not yet made. */
export type Change = () => Undo;

const repaired = new WeakSet<Element>();
/** Those that carry a repair of the layout now. */
const relaid = new Set<Element>();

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
  if (repairs.some((name) => name in LAYOUT_REPAIRS)) relaid.add(element);
  else relaid.delete(element);
}

export function repair(element: Element, ...repairs: Repair[]): Change {
  return () => {
    repaired.add(element);
    rewrite(element, (present) => [...new Set([...present, ...repairs])]);
    return () =>
      rewrite(element, (present) => present.filter((name) => !repairs.includes(name as Repair)));
  };
}

/** The step returned must run before the task ends. */
export function liftLayoutRepairs(): Undo {
  const undos = [...relaid].map((element) => {
    let earlier: string[] = [];
    rewrite(element, (present) => (earlier = present).filter((name) => !(name in LAYOUT_REPAIRS)));
    return () => rewrite(element, () => earlier);
  });
  return () => undos.forEach((undo) => undo());
}
