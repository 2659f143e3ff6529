import { CHAT, COOKIES, SETTINGS } from '../../engine/phrases/controls';
import type { Block } from './block';

const MAX_LABEL_LENGTH = 60;

/**
 * The hidden blocks that a clicked control asks for. The page thinks that they are showing, so it
 * may change nothing at all in answer to the click.
 */
export function reopenedBy(control: Element, blocks: Block[]): Block[] {
  const label = (control.textContent ?? '').trim().slice(0, MAX_LABEL_LENGTH).toLowerCase();
  const fragment =
    control instanceof HTMLAnchorElement && control.pathname === location.pathname
      ? control.hash.slice(1)
      : '';
  const targetId =
    control.getAttribute('aria-controls') ?? control.getAttribute('popovertarget') ?? fragment;
  const target = targetId ? document.getElementById(targetId) : null;
  const wantsConsent = (COOKIES.test(label) || label.includes('privacy')) && SETTINGS.test(label);
  return blocks.filter(
    ({ element, category, reasons }) =>
      (target !== null && element.contains(target)) ||
      (wantsConsent && category === 'consent') ||
      (CHAT.test(label) && reasons.some(({ code }) => code === 'chatWords')),
  );
}
