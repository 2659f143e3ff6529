import { getAttribute, getAttributeNames, removeAttribute, setAttribute } from '../read/dom';
import type { Change, Undo } from './repair-marks';

/** Notes an attribute's place among the others. The DOM only appends, and undo must be exact. */
function rememberPlace(element: Element, name: string): Undo {
  const names = getAttributeNames.call(element);
  const followers = names.slice(names.indexOf(name) + 1);
  return () => {
    for (const follower of followers) {
      const attribute = Element.prototype.getAttributeNode.call(element, follower);
      if (!attribute) continue;
      Element.prototype.removeAttributeNode.call(element, attribute);
      Element.prototype.setAttributeNode.call(element, attribute);
    }
  };
}

/** For `inert` and `aria-hidden`, which no stylesheet can override. */
export function liftAttribute(
  element: Element,
  name: string,
  isStillWanted: () => boolean,
): Change {
  return () => {
    const value = getAttribute.call(element, name) ?? '';
    const returnToPlace = rememberPlace(element, name);
    removeAttribute.call(element, name);
    return () => {
      if (getAttribute.call(element, name) !== null || !isStillWanted()) return;
      setAttribute.call(element, name, value);
      returnToPlace();
    };
  };
}

/** A hidden modal dialog would leave the page inert, so it is closed, without telling the page. */
export function closeModal(dialog: HTMLDialogElement): Change {
  return () => {
    const returnToPlace = rememberPlace(dialog, 'open');
    const root = dialog.getRootNode();
    const swallow = (event: Event): void => {
      if (event.target !== dialog) return;
      event.stopImmediatePropagation();
      root.removeEventListener('close', swallow, true);
    };
    root.addEventListener('close', swallow, true);
    dialog.close();
    return () => {
      if (!dialog.isConnected || dialog.open) return;
      dialog.showModal();
      returnToPlace();
    };
  };
}
