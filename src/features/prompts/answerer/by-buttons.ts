import type { ButtonRole } from '../../../engine/buttons/role';
import { holds } from '../../../page/read/dom';
import { hasGone, pollFor } from '../has-gone';
import { controlsIn, layerOf, roleOfControl } from './controls';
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

/** Presses, and looks for the effect. A page may draw its buttons before it listens to them, so a press with none is made once more. */
async function press<Effect>(controls: HTMLElement[], look: () => Effect): Promise<Effect> {
  const pressAndLook = (): Promise<Effect> => {
    for (const control of controls) if (!hasGone(control)) control.click();
    return pollFor(look, EFFECT_MILLISECONDS);
  };
  return (await pressAndLook()) || pressAndLook();
}

/** Refuses with the controls of one layer of a prompt. */
async function refuseIn(layer: Element): Promise<boolean> {
  // With several, each may be for one purpose only.
  const refusals = withRole(controlsIn(layer), 'refuse');
  if (refusals.length > 0 && (await press(refusals, () => refusals.every(hasGone)))) return true;
  const saves = (): HTMLElement[] => withRole(controlsIn(layer), 'save').slice(0, 1);
  if (saves().length === 0 || !(await switchAllOff(layer))) return refusals.length > 0;
  const [save] = saves();
  save?.click();
  return save !== undefined;
}

/** Presses the button that opens a manager's choices, and returns the layer in which they show. */
async function openSettings(root: Element): Promise<Element | undefined> {
  const [button] = withRole(controlsIn(root), 'settings');
  if (!button || leadsAway(button)) return undefined;
  const before = new Set(controlsIn(document.body));
  const fresh = (): HTMLElement[] =>
    controlsIn(document.body).filter((control) => !before.has(control));
  const findLayer = (): Element | undefined => {
    const controls = fresh();
    const answers = [...withRole(controls, 'refuse'), ...withRole(controls, 'save')];
    return answers.map((answer) => (holds(root, answer) ? root : layerOf(answer))).find(Boolean);
  };
  const height = root.scrollHeight;
  await press([button], () => fresh().length > 0 || root.scrollHeight !== height);
  // A prompt may unfold its switches above a button that was there before.
  return (await pollFor(findLayer, EFFECT_MILLISECONDS)) ?? (hasGone(root) ? undefined : root);
}

/** Refuses a consent prompt by what its buttons say. */
export async function refuseByButtons(root: Element): Promise<boolean> {
  if (await refuseIn(root)) return true;
  const settings = await openSettings(root);
  return settings !== undefined && refuseIn(settings);
}

export async function closeNag(root: Element): Promise<boolean> {
  const controls = controlsIn(root).filter((control) => !leadsAway(control));
  const [button] = [...withRole(controls, 'close'), ...withRole(controls, 'refuse')];
  return button !== undefined && press([button], () => hasGone(button));
}
