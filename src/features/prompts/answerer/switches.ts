import { getAttribute, lineageOf } from '../../../page/read/dom';
import { pause } from '../../../platform/pause';
import { elementsIn } from '../elements-in';

const SWITCH = 'input[type="checkbox"], [role="switch"], [role="checkbox"]';
const FIXED = ':disabled, [aria-disabled="true"], [readonly], [aria-readonly="true"]';
const ESSENTIAL =
  /necessar|essential|required|always|strictly|notwendig|essen[zt]iell|erforderlich|nécessaire|essentiel|necesari|esencial|necessári|noodzakelijk|niezbędn|необходим|обязательн|必須|必要/;
const OPTIONAL = /\b(?:non|not|nicht|un)[- ]?(?:necess|essen|requir|notwendig)/;
/** On, these refuse. */
const OPT_OUT = /do not (?:sell|share|track)|opt.?out|\bobject\b|widersprech/;
const MAX_NAME_LENGTH = 60;

function isOn(control: Element): boolean {
  if (control instanceof HTMLInputElement) return control.checked || control.indeterminate;
  return /true|mixed/.test(getAttribute.call(control, 'aria-checked') ?? '');
}

/** Its label, or the start of the row that it is in. */
function nameOf(control: Element): string {
  const labels = control instanceof HTMLInputElement ? [...(control.labels ?? [])] : [];
  const names = [
    getAttribute.call(control, 'aria-label'),
    ...[...labels, ...lineageOf(control).slice(1, 4)].map((part) => part.textContent),
  ];
  const name = names.find((text) => text && text.trim().length > 3) ?? '';
  return name.trim().slice(0, MAX_NAME_LENGTH).toLowerCase();
}

function isOptional(control: Element): boolean {
  const name = nameOf(control);
  return !control.matches(FIXED) && (!ESSENTIAL.test(name) || OPTIONAL.test(name));
}

/** Also those in a folded section, which count as much. */
function switchesIn(root: Element): HTMLElement[] {
  return elementsIn(root).filter(
    (element): element is HTMLElement =>
      element instanceof HTMLElement && element.matches(SWITCH) && isOptional(element),
  );
}

function grants(control: Element): boolean {
  return isOn(control) !== OPT_OUT.test(nameOf(control));
}

/** Whether saving the choices as they stand would grant anything, or might. */
export function mayGrant(root: Element): boolean {
  const hasOtherChoices = elementsIn(root).some((element) =>
    element.matches('input[type="radio"]:checked:enabled, [aria-pressed="true"]'),
  );
  return hasOtherChoices || switchesIn(root).some(grants);
}

/** Returns whether there was any switch, and all now refuse. */
export async function switchAllOff(root: Element): Promise<boolean> {
  // One switch may turn others off, or have the page draw them anew.
  for (let index = 0; index < switchesIn(root).length; index++) {
    const control = switchesIn(root)[index];
    if (!grants(control)) continue;
    control.click();
    await pause(0);
  }
  return switchesIn(root).length > 0 && !mayGrant(root);
}
