import { removeAttribute, selectAll } from '../read/dom';
import { HIDDEN_ATTRIBUTE } from '../read/hidden-attribute';
import { isRepaired } from './repair-marks';
import { REPAIR_ATTRIBUTE } from './stylesheet';

const MARKED = `[${HIDDEN_ATTRIBUTE}], [${REPAIR_ATTRIBUTE}]`;

/**
 * Removes marks that Winnow did not set itself. A page that copies its own markup copies the marks,
 * and an earlier instance of the extension may have left some.
 */
export function removeStrayMarks(marked: Element[], isHidden: (element: Element) => boolean): void {
  for (const element of marked) {
    if (!isHidden(element)) removeAttribute.call(element, HIDDEN_ATTRIBUTE);
    if (!isRepaired(element)) removeAttribute.call(element, REPAIR_ATTRIBUTE);
  }
}

export function removeAllStrayMarks(): void {
  const root = document.documentElement;
  removeStrayMarks([root, ...selectAll(root, MARKED)], () => false);
}
