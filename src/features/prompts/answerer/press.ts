import { getAttribute, selectAll } from '../../../page/read/dom';
import { askWorker } from '../../../protocol/transport';

/** A handler may move on a moment after its press. Later, a navigation is the page's own business. */
const AFTERMATH_MILLISECONDS = 1000;

/** The form that a press would send. A dialog's own form only closes it. */
export function formSentBy(control: Element): HTMLFormElement | undefined {
  if (!(control instanceof HTMLButtonElement || control instanceof HTMLInputElement)) return;
  const { form, type } = control;
  if (!form || type !== 'submit') return;
  const method = control.getAttribute('formmethod') ?? getAttribute.call(form, 'method');
  return method === 'dialog' ? undefined : form;
}

/** Keeps what a press sets off from leaving the page, until the user does something. A manager may still reload it. */
function stayOnPage(isPressing: () => boolean): void {
  const guarding = new AbortController();
  const options = { capture: true, signal: guarding.signal };
  setTimeout(() => guarding.abort(), AFTERMATH_MILLISECONDS);
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, ({ isTrusted }) => isTrusted && guarding.abort(), options);
  const onNavigate = (event: NavigateEvent): void => {
    const { navigationType, destination, userInitiated, hashChange } = event;
    const isAway = /push|replace/.test(navigationType) && destination.url !== location.href;
    const isCaused = !userInitiated && (isPressing() || !destination.sameDocument);
    if (isAway && isCaused && !hashChange && window === top) event.preventDefault();
  };
  // Older browsers lack it.
  const { navigation } = globalThis as { navigation?: Navigation };
  navigation?.addEventListener('navigate', onNavigate, options);
}

/** Runs the page's handlers for a control, but follows no link and sends no form. */
export function press(control: HTMLElement): void {
  const pressing = new AbortController();
  const options = { capture: true, signal: pressing.signal };
  const cancel = (event: Event): void => event.preventDefault();
  const form = formSentBy(control);
  const link = control.closest('a[href]:not([href^="javascript:"])');
  // The form's own handler would send what the user has typed.
  if (link || (form && selectAll(form, 'input:read-write, textarea').length > 0))
    control.addEventListener('click', cancel, options);
  else if (form) control.getRootNode().addEventListener('submit', cancel, options);
  stayOnPage(() => !pressing.signal.aborted);
  control.click();
  pressing.abort();
}

/** The worker says no once Winnow or the setting is off. It notes an answer first, since the press may end this document. */
export function mayPress(purpose: 'step' | 'answer'): Promise<boolean> {
  return askWorker({ type: 'may-press', isAnswer: purpose === 'answer' });
}
