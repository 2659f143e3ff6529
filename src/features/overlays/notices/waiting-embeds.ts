import { isRendered, isVisible, rectOf, selectAll } from '../../../page/read/dom';
import { isBare } from '../../../page/read/window-cover';

const MIN_WIDTH = 200;
const MIN_HEIGHT = 100;
const MAX_CANDIDATES = 300;
const BLANK =
  'iframe:not([src], [srcdoc]), iframe[src=""], iframe[src^="about:"], iframe[src^="data:"], div:empty, template, script[type="text/plain"]';
const ADDRESS = /^(?:https?:)?\/\//;
const PICTURE = /\.(?:avif|gif|jpe?g|png|svg|webp)\b/i;
const CONSENT_NAME = /consent|cookie|gdpr|^data-(?:service|purpose|category)$/i;

function namesConsent({ attributes }: Element): boolean {
  return [...attributes].some(({ name }) => name.startsWith('data-') && CONSENT_NAME.test(name));
}

/** Managers keep an embed's address or markup aside, or name the consent that it needs. */
function isHeldBack(element: Element): boolean {
  if (!element.matches(BLANK)) return false;
  if (element.matches('template, script'))
    return namesConsent(element) && element.innerHTML.includes('<iframe');
  const keepsAddress = ({ name, value }: Attr): boolean =>
    name.startsWith('data-') && ADDRESS.test(value) && !PICTURE.test(value);
  return namesConsent(element) || [...element.attributes].some(keepsAddress);
}

function isLarge(element: Element): boolean {
  const { width, height } = rectOf(element);
  return width >= MIN_WIDTH && height >= MIN_HEIGHT && isVisible(element);
}

export function findHeldBackEmbeds(): Element[] {
  return selectAll(document.body, BLANK).slice(0, MAX_CANDIDATES).filter(isHeldBack);
}

/** The room that is kept for an embed: its own box, or an empty one around it. */
export function roomOf(embed: Element): Element | undefined {
  const parent = embed.parentElement;
  if (isLarge(embed)) return embed;
  return parent && isLarge(parent) && isBare(parent) ? parent : undefined;
}

/** Whether its room, which is in view, is blank, with nothing of the page's own to say why. */
export function isWaitingIn(room: Element, embed: Element): boolean {
  if (!embed.isConnected || !isHeldBack(embed) || roomOf(embed) !== room) return false;
  const { width, height, left, top } = rectOf(room);
  const over = document.elementFromPoint(left + width / 2, top + height / 2);
  const hasPlaceholder = over !== null && document.body.contains(over) && !over.contains(room);
  return !hasPlaceholder && getComputedStyle(room).backgroundImage === 'none';
}

/** Whether it has been left out of the text, with no room and no placeholder. */
export function isLeftOut(embed: Element): boolean {
  const { parentElement: parent, previousElementSibling, nextElementSibling } = embed;
  const isPlaceholder = (sibling: Element | null): boolean =>
    Boolean(sibling?.querySelector('button'));
  return (
    !embed.matches('div') &&
    (namesConsent(embed) || embed.hasAttribute('data-name')) &&
    !isRendered(embed) &&
    parent !== null &&
    parent !== document.body &&
    isRendered(parent) &&
    !roomOf(embed) &&
    ![previousElementSibling, nextElementSibling].some(isPlaceholder)
  );
}
