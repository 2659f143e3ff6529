import type { ButtonRole } from '../../../engine/buttons/role';
import { ASKS_TO_REFUSE, BARE_NO } from '../../../engine/phrases/questions';
import { holds } from '../../../page/read/dom';
import { textIn } from '../elements-in';
import { hasGone, pollFor, whenStill } from '../has-gone';
import { controlsIn, layerOf, roleOfControl } from './controls';
import { wasPressed } from './safeguards';
import { switchAllOff } from './switches';

const EFFECT_MILLISECONDS = 1000;

function leadsAway(control: Element): boolean {
  return (
    control instanceof HTMLAnchorElement &&
    /^https?:/.test(control.protocol) &&
    (control.host !== location.host || control.pathname !== location.pathname)
  );
}

/** The innermost, and a button before a link that leads elsewhere. */
function withRole(controls: HTMLElement[], role: ButtonRole): HTMLElement[] {
  const found = controls.filter((control) => roleOfControl(control) === role);
  return found
    .filter((control) => !found.some((inner) => inner !== control && holds(control, inner)))
    .sort((a, b) => Number(leadsAway(a)) - Number(leadsAway(b)));
}

/** Presses each control that has not been pressed yet, and looks for the effect. */
async function press(controls: HTMLElement[], look: () => boolean): Promise<boolean> {
  // One that is still fading in would seem to have gone.
  if (!(await pollFor(() => !controls.every(hasGone), EFFECT_MILLISECONDS))) return false;
  for (const control of controls) if (!hasGone(control) && !wasPressed(control)) control.click();
  return pollFor(look, EFFECT_MILLISECONDS);
}

/** To "Do you want to opt out?", a bare "No" is no refusal. */
function refusalsIn(layer: Element): HTMLElement[] {
  const isReversed = ASKS_TO_REFUSE.test(textIn(layer));
  return withRole(controlsIn(layer), 'refuse').filter(
    (control) => !(isReversed && BARE_NO.test(control.innerText.trim().toLowerCase())),
  );
}

/** Refuses with the controls of one layer of a prompt. */
async function refuseIn(layer: Element): Promise<boolean> {
  // With several, each may be for one purpose only.
  const refusals = refusalsIn(layer);
  if (refusals.length > 0 && (await press(refusals, () => refusals.every(hasGone)))) return true;
  const findSave = (): HTMLElement | undefined => withRole(controlsIn(layer), 'save').at(0);
  if (!findSave() || !(await switchAllOff(layer))) return refusals.length > 0;
  // The page may have drawn its buttons anew.
  const save = findSave();
  save?.click();
  return save !== undefined;
}

function controlsSince(before: Set<Element>): HTMLElement[] {
  return controlsIn(document.body).filter((control) => !before.has(control));
}

/** The layer with a manager's choices, if one has opened. */
function findChoices(root: Element, before: Set<Element>): Element | undefined {
  const fresh = controlsSince(before);
  const answers = [...withRole(fresh, 'refuse'), ...withRole(fresh, 'save')];
  return answers.map((answer) => (holds(root, answer) ? root : layerOf(answer))).find(Boolean);
}

async function openChoices(root: Element, before: Set<Element>): Promise<Element | undefined> {
  const [button] = withRole(controlsIn(root), 'settings');
  if (!button || leadsAway(button)) return undefined;
  const height = root.scrollHeight;
  await press([button], () => controlsSince(before).length > 0 || root.scrollHeight !== height);
  const layer = await pollFor(() => findChoices(root, before), EFFECT_MILLISECONDS);
  // A prompt may unfold its switches above a button that was there before.
  return layer ?? (hasGone(root) ? undefined : root);
}

/** Refuses a consent prompt by what its buttons say. `before` are the page's controls from before anything was pressed. */
export async function refuseByButtons(root: Element, before: Set<Element>): Promise<boolean> {
  if (await refuseIn(root)) return true;
  const choices = findChoices(root, before) ?? (await openChoices(root, before));
  if (!choices) return false;
  await whenStill(choices);
  const isRefused = await refuseIn(choices);
  // What Winnow has opened it must not leave in the way. On the first layer, closing may accept.
  const [close] = choices === root ? [] : withRole(controlsIn(choices), 'close');
  if (close && !(await pollFor(() => hasGone(close), EFFECT_MILLISECONDS))) close.click();
  return isRefused;
}

export async function closeNag(root: Element): Promise<boolean> {
  const controls = controlsIn(root).filter((control) => !leadsAway(control));
  const [button] = [...withRole(controls, 'close'), ...withRole(controls, 'refuse')];
  return button !== undefined && press([button], () => hasGone(button));
}
