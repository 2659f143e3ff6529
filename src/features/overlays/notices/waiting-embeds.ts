import { isVisible, rectOf, selectAll } from '../../../page/read/dom';

const MIN_WIDTH = 200;
const MIN_HEIGHT = 100;
const MAX_CANDIDATES = 300;
const BLANK =
  'iframe:not([src], [srcdoc]), iframe[src=""], iframe[src^="about:"], iframe[src^="data:"], div:empty';
const ADDRESS = /^(?:https?:)?\/\//;
const PICTURE = /\.(?:avif|gif|jpe?g|png|svg|webp)\b/i;
const CONSENT_NAME = /consent|cookie|gdpr|^data-service$/i;

/** Managers keep an embed's address aside, or name the consent that it needs. */
function isHeldBack({ attributes }: Element): boolean {
  return [...attributes].some(
    ({ name, value }) =>
      name.startsWith('data-') &&
      (CONSENT_NAME.test(name) || (ADDRESS.test(value) && !PICTURE.test(value))),
  );
}

/** Whether it is an embed's empty box, with nothing of the page's own to say why. */
export function isWaitingEmbed(element: Element): boolean {
  if (!element.matches(BLANK) || !isHeldBack(element) || !isVisible(element)) return false;
  const { width, height, left, top } = rectOf(element);
  if (width < MIN_WIDTH || height < MIN_HEIGHT) return false;
  const over = document.elementFromPoint(left + width / 2, top + height / 2);
  const hasPlaceholder = over !== null && document.body.contains(over) && !over.contains(element);
  return !hasPlaceholder && getComputedStyle(element).backgroundImage === 'none';
}

export function findHeldBackEmbeds(): Element[] {
  return selectAll(document.body, BLANK).slice(0, MAX_CANDIDATES).filter(isHeldBack);
}
