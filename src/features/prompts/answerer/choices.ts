// Reads a manager's switches, and makes sure that the dialog holds no other choice.
import { normalise } from '../../../engine/buttons/normalise';
import { purposeNamedBy, refusingStates } from '../../../engine/buttons/switches';
import { CANCEL, POLICY_LINK } from '../../../engine/phrases/consent';
import { ACCEPT_ALL } from '../../../engine/phrases/overlays';
import { ESSENTIAL, PURPOSE } from '../../../engine/phrases/switches';
import { getAttribute, holds, isVisible, lineageOf, rectOf } from '../../../page/read/dom';
import { elementsIn } from '../elements-in';
import {
  controlsIn,
  labelOf,
  leadsAway,
  matches,
  proseIn,
  roleOfControl,
  textsIn,
  withRole,
} from './controls';

const SWITCH = 'input[type="checkbox"], [role="switch"], [role="checkbox"]';
const LOCKED = ':disabled, [aria-disabled="true"], [readonly], [aria-readonly="true"]';
const OTHER_CHOICE =
  'input:is([type="radio"], [type="range"]):enabled, select:enabled, iframe, [aria-pressed], [aria-busy="true"], [role="radio"], [role="slider"], [role="combobox"], [role="listbox"], [role^="menuitem"][aria-checked]';
const MAY_TOGGLE = '[tabindex]:not([tabindex^="-"]), [aria-checked]';
const TITLE = 'h1, h2, h3, h4, h5, h6, legend, summary, [role="heading"], [role="tablist"]';
const FOLDED =
  '[role="tab"]:not([aria-selected="true"]), [aria-expanded="false"], details:not([open]) > summary';
const UNFOLDED = '[role="tab"], [aria-expanded="true"], summary';

export interface Choices {
  save: HTMLElement;
  /** For each switch that grants something, what turns it. */
  granting: (() => void)[];
}

/** `undefined` if it does not say. A group whose members differ is `mixed`. */
function stateOf(control: Element): boolean | 'mixed' | undefined {
  if (control instanceof HTMLInputElement) return control.indeterminate ? 'mixed' : control.checked;
  const state = getAttribute.call(control, 'aria-checked');
  if (state === 'mixed') return state;
  return state === 'true' || state === 'false' ? state === 'true' : undefined;
}

function namedBy(element: Element, attribute: string): Element[] {
  const root = element.getRootNode() as Document | ShadowRoot;
  const ids = getAttribute.call(element, attribute)?.split(/\s+/) ?? [];
  return ids.flatMap((id) => root.getElementById(id) ?? []);
}

/** For each switch, the most around it that holds neither another nor the button that saves. */
function rowsOf(switches: Element[], save: Element): Element[] {
  const counts = new Map<Element, number>();
  for (const part of [...switches, save].flatMap(lineageOf))
    counts.set(part, (counts.get(part) ?? 0) + 1);
  return switches.map(
    (control) => lineageOf(control).findLast((part) => counts.get(part) === 1) ?? control,
  );
}

function labelsOfSwitch(control: Element): Element[] {
  const labels = control instanceof HTMLInputElement ? [...(control.labels ?? [])] : [];
  return [...namedBy(control, 'aria-labelledby'), ...labels];
}

function textsOfSwitch(control: Element, row: Element): string[] {
  const called = getAttribute.call(control, 'aria-label') ?? '';
  const labelled = labelsOfSwitch(control).flatMap((label) => textsIn(label));
  return [...new Set([...labelled, called, ...textsIn(row)])];
}

/** What a tab or a section's title shows. A title that names nothing is taken to show what follows it. */
function panelsOf(opener: Element): Element[] {
  if (matches(opener, 'summary')) return lineageOf(opener).slice(1, 2);
  if (matches(opener, '[aria-controls], [role="tab"]')) return namedBy(opener, 'aria-controls');
  const next = lineageOf(opener)
    .slice(0, 2)
    .map((part) => part.nextElementSibling)
    .find(Boolean);
  return next && !isShown(next) ? [next] : [];
}

function isShown(element: Element): boolean {
  return isVisible(element) && rectOf(element).height > 0;
}

function namesEssential(control: Element): boolean {
  const titles = namedBy(control, 'aria-labelledby').flatMap((title) => textsIn(title));
  const label = normalise(labelOf(control) || titles.join(' '));
  return ESSENTIAL.test(label) && !PURPOSE.test(label);
}

/** Whether all that a folded tab or section would show has been drawn already. */
function isDrawn(opener: Element, switches: Element[], isInRow: boolean): boolean {
  return panelsOf(opener).some((panel) => {
    if (switches.some((control) => holds(panel, control))) return true;
    const hasDescription = textsIn(panel, (part) => !holds(opener, part)).length > 0;
    return hasDescription && (isInRow || namesEssential(opener));
  });
}

function isPartOfSwitch(element: Element, switches: Element[]): boolean {
  return switches
    .flatMap((own) => [own, ...labelsOfSwitch(own)])
    .some((part) => holds(part, element) || holds(element, part));
}

/** A box that takes the focus and says nothing. One of no size only keeps the focus in the dialog. */
function isUnexplainedToggle(part: Element, switches: Element[]): boolean {
  return (
    matches(part, MAY_TOGGLE) &&
    !matches(part, `button, a, input, ${FOLDED}, ${UNFOLDED}`) &&
    rectOf(part).height > 1 &&
    textsIn(part).length === 0 &&
    roleOfControl(part) === 'other' &&
    !isPartOfSwitch(part, switches)
  );
}

/** Whether a purpose is listed beside the switches, but has none that was read. */
function listsUnreadPurpose(layer: Element, switches: Element[], rows: Element[]): boolean {
  const names = switches.map((control, at) => purposeNamedBy(textsOfSwitch(control, rows[at])));
  const around = new Set(switches.flatMap(lineageOf));
  const [title] = textsIn(layer);
  return elementsIn(layer).some((part) => {
    if (around.has(part) || !around.has(lineageOf(part)[1])) return false;
    if (matches(part, `${TITLE}, button, a`) || isPartOfSwitch(part, switches)) return false;
    const texts = proseIn(part);
    const purpose = texts[0] === title ? undefined : purposeNamedBy(texts);
    // A service has its purpose beside it.
    const isOfService = (row: Element, at: number): boolean => !names[at] && holds(row, part);
    return purpose !== undefined && !names.includes(purpose) && !rows.some(isOfService);
  });
}

/** Whether a control may be a choice itself, or the way to more of them. */
function hidesChoices(control: Element, switches: Element[], rows: Element[]): boolean {
  const row = rows.find((own) => holds(own, control));
  const opener = lineageOf(control).find((part) => matches(part, `${FOLDED}, ${UNFOLDED}`));
  if (opener) return matches(opener, FOLDED) && !isDrawn(opener, switches, row !== undefined);
  if (isPartOfSwitch(control, switches)) return false;
  const role = roleOfControl(control);
  // A row's title unfolds its description.
  if (row && textsIn(control).every((text) => text === textsIn(row)[0])) return false;
  const label = labelOf(control).toLowerCase();
  if (CANCEL.test(label)) return false;
  const isPolicy = matches(control, 'a') && label.search(POLICY_LINK) >= 0;
  if (role === 'other' && (leadsAway(control) || isPolicy || namesEssential(control))) return false;
  return row !== undefined || ['other', 'settings', 'refuse'].includes(role);
}

/** `null` unless the layer can be saved, and every choice in it is understood. `pressed` are the controls that have been tried. */
export function readChoices(layer: Element, pressed: ReadonlySet<Element>): Choices | null {
  const controls = controlsIn(layer);
  const [save] = withRole(controls, 'save');
  const parts = elementsIn(layer);
  const found = parts.filter(
    (part): part is HTMLElement => part instanceof HTMLElement && matches(part, SWITCH),
  );
  const switches = found.filter((outer) => !outer.querySelector(SWITCH));
  if (!save || parts.some((part) => matches(part, OTHER_CHOICE))) return null;
  if (switches.some((control) => stateOf(control) === undefined)) return null;
  const rows = rowsOf(switches, save);
  const openers = parts.filter((part) => matches(part, FOLDED) && isVisible(part));
  const untried = [...controls, ...openers].filter((control) => !pressed.has(control));
  if (untried.some((control) => hidesChoices(control, switches, rows))) return null;
  if (parts.some((part) => isUnexplainedToggle(part, switches))) return null;
  if (listsUnreadPurpose(layer, switches, rows)) return null;
  // Each of several may be for one purpose, and need not show whether it is chosen.
  const acceptances = withRole(controls, 'accept').map((control) => normalise(labelOf(control)));
  if (acceptances.filter((label) => !ACCEPT_ALL.test(label)).length > 1) return null;
  const states = refusingStates(
    switches.map((control, at) => ({
      texts: textsOfSwitch(control, rows[at]),
      isOn: stateOf(control) !== false,
      isLocked: matches(control, LOCKED),
    })),
    proseIn(layer),
  );
  if (!states) return null;
  const granting = switches.flatMap((control, at) => {
    // A press on a mixed group would turn all of it on, so it is left to follow its members.
    const turn = (): void => {
      if (stateOf(control) === !states[at]) control.click();
    };
    return stateOf(control) === states[at] ? [] : turn;
  });
  return { save, granting };
}
