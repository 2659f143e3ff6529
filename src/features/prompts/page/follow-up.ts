import { getAttribute, holds, lineageOf, selectAll, textContent } from '../../../page/read/dom';
import type { Block } from '../../../page/session/block';
import { elementsIn } from '../elements-in';
import { hasGone } from '../has-gone';

const BUTTON = 'button, [role="button"], input[type="button"], input[type="submit"]';
const MENTION = /cookie|consent|gdpr|tracking/i;

type Found = Pick<Block, 'element' | 'category'>;

function matching(root: Element, selector: string): Element[] {
  return elementsIn(root).filter((part) => Element.prototype.matches.call(part, selector));
}

function shownLayers(): Element[] {
  const floats = (part: Element): boolean =>
    part instanceof HTMLDialogElement || getComputedStyle(part).position === 'fixed';
  const buttons = selectAll(document.documentElement, `${BUTTON}, iframe`);
  const layers = buttons.flatMap((button) =>
    hasGone(button) ? [] : (lineageOf(button).find(floats) ?? []),
  );
  return [...new Set(layers)];
}

function mentionsConsent(layer: Element): boolean {
  const names = ['id', 'class', 'title', 'aria-label'].map((name) =>
    getAttribute.call(layer, name),
  );
  return MENTION.test([...names, textContent.call(layer)].join(' '));
}

/** A badge that reopens the choices, or a note that they are saved, has one button and asks nothing. */
function asks(layer: Element): boolean {
  return matching(layer, BUTTON).length > 1 || matching(layer, 'iframe').length > 0;
}

/** Gives a way to find the dialogs about consent that have come beside `prompt` since this call, be they shown or hidden by Winnow. */
export function watchForDialog(prompt: Element, blocks: () => Found[]): () => Element[] {
  const layers = (): Element[] => [...shownLayers(), ...blocks().map(({ element }) => element)];
  const before = new Set(layers());
  const isConsent = (layer: Element): boolean =>
    blocks().some(({ element, category }) => element === layer && category === 'consent');
  return () =>
    layers().filter(
      (layer) =>
        !before.has(layer) &&
        !holds(layer, prompt) &&
        (isConsent(layer) || mentionsConsent(layer)) &&
        asks(layer),
    );
}
