import { normalise } from '../../../engine/buttons/normalise';
import { BARE_NO } from '../../../engine/phrases/questions';
import { elementsIn } from '../elements-in';
import { hasGone, pollFor } from '../has-gone';
import { controlsIn, labelOf, leadsAway, withRole } from './controls';
import { formSentBy, mayPress, press } from './press';

const EFFECT_MILLISECONDS = 1000;

/** Until an address is given there is nothing that "No thanks" could turn down. */
function isBlankSignUp(root: Element): boolean {
  const fields = elementsIn(root).filter((part) => part instanceof HTMLInputElement);
  return fields.some(
    ({ type, name, placeholder, value }) => /mail/i.test(type + name + placeholder) && value === '',
  );
}

function findCloser(root: Element): HTMLElement | undefined {
  const controls = controlsIn(root).filter(
    (control) => !leadsAway(control) && !formSentBy(control),
  );
  const [closer] = withRole(controls, 'close');
  if (closer || !isBlankSignUp(root)) return closer;
  const saysNo = (control: Element): boolean => BARE_NO.test(normalise(labelOf(control)));
  return withRole(controls, 'pass').at(0) ?? withRole(controls, 'refuse').find(saysNo);
}

/** Closes a nag by a control that can do nothing else. */
export async function closeNag(root: Element): Promise<boolean> {
  const closer = findCloser(root);
  // One that is still fading in would seem to have gone.
  if (!closer || !(await pollFor(() => !hasGone(closer), EFFECT_MILLISECONDS))) return false;
  if (!(await mayPress('answer'))) return false;
  press(closer);
  return pollFor(() => hasGone(closer), EFFECT_MILLISECONDS);
}
