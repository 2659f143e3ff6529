import { getAttribute, selectAll } from '../../../page/read/dom';
import { commitsUser, CONTROL, layerOf, roleOfControl } from './controls';
import { mayGrant } from './switches';

const pressed = new WeakSet<EventTarget>();

export function wasPressed(control: Element): boolean {
  return pressed.has(control);
}

function onlyClosesDialog(form: Element, submitter: Element | null): boolean {
  return (submitter?.getAttribute('formmethod') ?? getAttribute.call(form, 'method')) === 'dialog';
}

/** A "No thanks" that is not marked as a plain button submits the sign-up form around it. */
function sendsTypedText(control: EventTarget): boolean {
  if (!(control instanceof HTMLButtonElement || control instanceof HTMLInputElement)) return false;
  const { form, type } = control;
  if (!form || type !== 'submit') return false;
  return (
    !onlyClosesDialog(form, control) && selectAll(form, 'input:read-write, textarea').length > 0
  );
}

/** Keeps a press from leaving the page. A manager may still reload it to apply a refusal. */
export function stayOnPage(signal: AbortSignal): void {
  /** Nothing has been pressed yet, or the user has clicked or typed since. */
  let isUsers = true;
  const onClick = (event: MouseEvent): void => {
    isUsers = event.isTrusted;
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    if (isUsers) return;
    const [target] = event.composedPath();
    pressed.add(target);
    if ((link && !link.href.startsWith('javascript:')) || sendsTypedText(target))
      event.preventDefault();
  };
  const onSubmit = (event: SubmitEvent): void => {
    if (!isUsers && !onlyClosesDialog(event.target as Element, event.submitter))
      event.preventDefault();
  };
  const onNavigate = (event: NavigateEvent): void => {
    const { navigationType, destination, userInitiated, cancelable, hashChange } = event;
    const isAway = /push|replace/.test(navigationType) && destination.url !== location.href;
    if (isAway && !hashChange && !isUsers && !userInitiated && window === top && cancelable)
      event.preventDefault();
  };
  addEventListener('keydown', (event) => (isUsers ||= event.isTrusted), { capture: true, signal });
  addEventListener('click', onClick, { capture: true, signal });
  addEventListener('submit', onSubmit, { capture: true, signal });
  // Older browsers lack it.
  (globalThis as { navigation?: Navigation }).navigation?.addEventListener('navigate', onNavigate, {
    signal,
  });
}

/**
 * Stops a scripted press that would accept. Autoconsent's rules settle for "OK" or "×" where a
 * manager offers no refusal, and one that is out of date may save with switches on.
 */
export function vetoAcceptance(root: Element, signal: AbortSignal, onVeto: () => void): void {
  let hasRefused = false;
  const onClick = (event: MouseEvent): void => {
    const control = event
      .composedPath()
      .find((node): node is Element => node instanceof Element && node.matches(CONTROL));
    if (event.isTrusted || !control) return;
    const role = roleOfControl(control);
    const accepts =
      role === 'accept' ||
      commitsUser(control) ||
      (role === 'close' && !hasRefused) ||
      (role === 'save' && !hasRefused && mayGrant(layerOf(control) ?? root));
    hasRefused ||= !accepts && (role === 'refuse' || role === 'save');
    if (!accepts) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    onVeto();
  };
  addEventListener('click', onClick, { capture: true, signal });
}
