import { SIGN_OUT } from '../../engine/phrases/sign-out';
import {
  holds,
  isPageElement,
  isRendered,
  lineageOf,
  selectAll,
  textContent,
} from '../../page/read/dom';

const WORK_AREA =
  '[role="application"], [role="grid"], [role="treegrid"], [role="tree"], [contenteditable]:not([contenteditable="false"])';
const PASSAGE_LENGTH = 80;
const MIN_PROSE_LENGTH = 600;
const FEW_BUTTONS = 8;

/** A mail or a document in an app lies in a pane that scrolls by itself. */
function isInPane(element: Element): boolean {
  return lineageOf(element).some((part) => {
    if (isPageElement(part)) return false;
    const { position, overflowY } = getComputedStyle(part);
    const scrolls = /auto|scroll/.test(overflowY) && part.clientHeight <= innerHeight;
    return position === 'fixed' || scrolls;
  });
}

function findBeside(prompt: Element, selector: string): Element[] {
  return selectAll(document.documentElement, selector).filter((part) => !holds(prompt, part));
}

function textOf(part: Element): string {
  return (textContent.call(part) ?? '').trim();
}

/** Whether the page under a prompt has a work area, a way to sign out, or many buttons beside its links. */
export function showsSignsOfApp(prompt: Element): boolean {
  const find = (selector: string): Element[] => findBeside(prompt, selector);
  const [links, buttons] = [find('a[href]'), find('button, [role="button"]')];
  const signsOut = (control: Element): boolean =>
    SIGN_OUT.test(`${textOf(control).slice(0, 20)} ${control.getAttribute('href')}`);
  const kinds = new Set(
    buttons.filter(isRendered).map((button) => textOf(button) || button.ariaLabel),
  );
  if (find(WORK_AREA).some(isRendered) || [...links, ...buttons].some(signsOut)) return true;
  return kinds.size >= FEW_BUTTONS && 2 * kinds.size >= links.length;
}

/** Whether the page under a prompt is plainly a text to read. Any other may be an app, where even a cross can discard something. */
export function isForReading(prompt: Element): boolean {
  if (showsSignsOfApp(prompt)) return false;
  let length = 0;
  return findBeside(prompt, 'p').some((passage) => {
    const own = textOf(passage).length;
    if (own >= PASSAGE_LENGTH && isRendered(passage) && !isInPane(passage)) length += own;
    return length >= MIN_PROSE_LENGTH;
  });
}
