import { normalise } from '../../../engine/buttons/normalise';
import { roleOf, type ButtonRole } from '../../../engine/buttons/role';
import { commits } from '../../../engine/buttons/vetoes';
import { getAttribute, isPageElement, lineageOf, rectOf, selectAll } from '../../../page/read/dom';
import { elementsIn } from '../elements-in';

export const CONTROL =
  'button, a, [role="button"], input[type="button"], input[type="submit"], [onclick]';
const CLOSE_NAME = /close|dismiss/i;

/** Not by its opacity, since a prompt may still be fading in. */
function shows(element: Element): boolean {
  const { width, height } = rectOf(element);
  return width > 0 && height > 0 && element.checkVisibility({ visibilityProperty: true });
}

/** Some managers make their buttons of plain boxes. */
function isPressable(element: Element): boolean {
  if (Element.prototype.matches.call(element, CONTROL)) return true;
  const [, parent] = lineageOf(element);
  return (
    !Element.prototype.matches.call(element, 'label, input, summary') &&
    getComputedStyle(element).cursor === 'pointer' &&
    getComputedStyle(parent).cursor !== 'pointer'
  );
}

export function controlsIn(root: Element): HTMLElement[] {
  return elementsIn(root).filter(
    (element): element is HTMLElement =>
      element instanceof HTMLElement &&
      !isPageElement(element) &&
      shows(element) &&
      !Element.prototype.matches.call(element, ':disabled, [role="switch"], [role="checkbox"]') &&
      isPressable(element),
  );
}

function textOf(control: Element): string {
  if (control instanceof HTMLInputElement) return control.value;
  const own = control instanceof HTMLElement ? control.innerText : '';
  // A web component's button gets its text through a slot.
  const slotted = selectAll(control, 'slot').flatMap((slot) =>
    (slot as HTMLSlotElement).assignedNodes({ flatten: true }).map((node) => node.textContent),
  );
  return own.trim() || slotted.join(' ').trim();
}

/** What it shows, and then what it is called. */
function labelsOf(control: Element): string[] {
  const called = ['aria-label', 'title'].map((name) => getAttribute.call(control, name) ?? '');
  return [textOf(control), ...called].filter((label) => label.trim() !== '');
}

/** Whether it pays, subscribes, signs in or leaves. */
export function commitsUser(control: Element): boolean {
  return labelsOf(control).some((label) => commits(normalise(label)) && roleOf(label) === 'other');
}

export function roleOfControl(control: Element): ButtonRole {
  const labels = labelsOf(control);
  if (labels.length === 0) {
    const names = `${control.id} ${getAttribute.call(control, 'class')}`;
    return CLOSE_NAME.test(names) ? 'close' : 'other';
  }
  const [first, ...others] = labels.map(roleOf);
  // Words speak for themselves, but a "×" may be called "Accept and close".
  if (/\p{L}{2}/u.test(labels[0]) && first !== 'close') return first;
  if (commitsUser(control)) return 'other';
  return others.find((role) => role !== 'other') ?? first;
}

/** The dialog or bar that holds a control; `undefined` for one in the flow of the page. */
export function layerOf(control: Element): Element | undefined {
  return lineageOf(control).findLast(
    (element) =>
      !isPageElement(element) &&
      (getComputedStyle(element).position === 'fixed' ||
        Element.prototype.matches.call(element, 'dialog, [role$="dialog"]')),
  );
}
