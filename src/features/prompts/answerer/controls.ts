import { normalise } from '../../../engine/buttons/normalise';
import { roleOf, type ButtonRole } from '../../../engine/buttons/role';
import { optsOut } from '../../../engine/buttons/switches';
import { commits } from '../../../engine/buttons/vetoes';
import {
  getAttribute,
  holds,
  isPageElement,
  lineageOf,
  rectOf,
  selectAll,
} from '../../../page/read/dom';
import { composedNodes, elementsIn } from '../elements-in';

const CONTROL = 'button, a, [role="button"], input[type="button"], input[type="submit"], [onclick]';
const CLOSE_NAME = /close|dismiss/i;
const REFUSAL_NAME = /(?:reject|decline|deny|refuse)[-_]?all/i;
/** Room for "Reject all" in any language, but not for "Reject and pay". */
const TWO_WORDS = /^[\p{L}\p{M}]+(?: [\p{L}\p{M}]+)?$/u;

export function matches(element: Element, selector: string): boolean {
  return Element.prototype.matches.call(element, selector);
}

/** Not by its opacity, since a prompt may still be fading in. */
function shows(element: Element): boolean {
  const { width, height } = rectOf(element);
  return width > 0 && height > 0 && element.checkVisibility({ visibilityProperty: true });
}

/** Some managers make their buttons of plain boxes. */
function isPressable(element: Element): boolean {
  if (matches(element, CONTROL)) return true;
  const [, parent] = lineageOf(element);
  return (
    !matches(element, 'label, input, summary') &&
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
      !matches(element, ':disabled, [role="switch"], [role="checkbox"]') &&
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

export function labelOf(control: Element): string {
  return labelsOf(control).at(0) ?? '';
}

export function namesOf(element: Element): string {
  return ['id', 'class'].map((name) => getAttribute.call(element, name) ?? '').join(' ');
}

/** Whether it pays, subscribes, signs in or leaves. */
function commitsUser(control: Element): boolean {
  return labelsOf(control).some((label) => commits(normalise(label)) && roleOf(label) === 'other');
}

export function roleOfControl(control: Element): ButtonRole {
  const labels = labelsOf(control);
  if (labels.length === 0) return CLOSE_NAME.test(namesOf(control)) ? 'close' : 'other';
  const [first, ...others] = labels.map(roleOf);
  // In a language that is not known, the manager's own name for the button tells.
  const isUnknown =
    first === 'other' && TWO_WORDS.test(normalise(labels[0])) && !commitsUser(control);
  if (isUnknown && REFUSAL_NAME.test(namesOf(control))) return 'refuse';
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
        matches(element, 'dialog, [role$="dialog"]')),
  );
}

export function leadsAway(control: Element): boolean {
  return (
    control instanceof HTMLAnchorElement &&
    /^https?:/.test(control.protocol) &&
    (control.host !== location.host ||
      control.pathname !== location.pathname ||
      (control.search !== '' && control.search !== location.search))
  );
}

/** The innermost, and a button before a link that leads elsewhere. */
export function withRole(controls: HTMLElement[], role: ButtonRole): HTMLElement[] {
  const found = controls.filter((control) => roleOfControl(control) === role);
  return found
    .filter((control) => !found.some((inner) => inner !== control && holds(control, inner)))
    .sort((a, b) => Number(leadsAway(a)) - Number(leadsAway(b)));
}

/** The texts under `root` in the order in which they are read, of the elements that count. */
export function textsIn(root: Element, counts: (part: Element) => boolean = () => true): string[] {
  const read = (node: Node, holder: Element): string[] => {
    if (node instanceof Text)
      return node.data.trim() && counts(holder) ? [node.data.trim().replace(/\s+/g, ' ')] : [];
    if (!(node instanceof Element) || matches(node, 'script, style')) return [];
    // A slot has no box of its own.
    return composedNodes(node).flatMap((child) =>
      read(child, node instanceof HTMLSlotElement ? holder : node),
    );
  };
  return read(root, root);
}

/** Without what its buttons say. */
export function proseIn(root: Element, counts: (part: Element) => boolean = () => true): string[] {
  const isAnswer = (control: Element): boolean =>
    roleOfControl(control) !== 'other' || optsOut(labelOf(control));
  const answers = elementsIn(root).filter(
    (part) => !isPageElement(part) && isPressable(part) && isAnswer(part),
  );
  const inAnswers = new Set(answers.flatMap(elementsIn));
  return textsIn(root, (part) => !inAnswers.has(part) && counts(part));
}
