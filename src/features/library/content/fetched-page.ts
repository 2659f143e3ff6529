import type { Size } from '../../../engine/snapshot/layout';
import type { Measurements, Questions } from '../../../engine/snapshot/measured-layout';
import { Trait, traitsOfTag } from '../../../engine/snapshot/traits';
import { UNSTYLED_BOX, UNSTYLED_VIEWPORT } from '../../../engine/snapshot/unstyled-layout';
import { getAttribute, localName, removeAttribute, selectAll } from '../../../page/read/dom';
import { NOT_SHOWN, type Style } from '../../../page/read/extract/source';
import type { Subject } from './subject';

/** A picture that states no size may be content, so it counts as a large one. */
const ASSUMED_PICTURE = { width: 500, height: 350 };

function styleOf(element: Element): Style {
  const traits = traitsOfTag(localName.call(element));
  const isHidden =
    (getAttribute.call(element, 'hidden') ?? 'until-found') !== 'until-found' ||
    /(?:^|;)\s*display\s*:\s*none/i.test(getAttribute.call(element, 'style') ?? '') ||
    (element instanceof HTMLDialogElement && !element.open);
  const isBreak = element instanceof HTMLBRElement;
  if (isHidden || (traits & Trait.Ignored && !isBreak)) return NOT_SHOWN;
  const display = traits & Trait.Block ? 'block' : 'inline';
  return { display, visibility: 'visible', whiteSpace: 'normal' };
}

function measure(elements: Element[], { boxes }: Questions): Measurements {
  const sizeOf = (element: Element): Size => {
    if (!(traitsOfTag(localName.call(element)) & (Trait.Picture | Trait.Frame)))
      return UNSTYLED_BOX;
    const [width, height] = ['width', 'height'].map((name) =>
      Number(getAttribute.call(element, name)),
    );
    return width > 0 && height > 0 ? { width, height } : ASSUMED_PICTURE;
  };
  return {
    viewport: UNSTYLED_VIEWPORT,
    scroll: { x: 0, y: 0 },
    boxes: boxes
      .filter((node) => styleOf(elements[node]) !== NOT_SHOWN)
      .map((node) => {
        const { width, height } = sizeOf(elements[node]);
        return [node, UNSTYLED_BOX.x, UNSTYLED_BOX.y, width, height];
      }),
    paints: [],
    decorations: [],
  };
}

/** The document is inert: it runs no script and loads nothing. */
export function parseFetched(html: string, url: string): { subject: Subject; links: string[] } {
  const page = new DOMParser().parseFromString(html, 'text/html');
  // Named pictures and forms would shadow the document's own properties.
  for (const named of selectAll(
    page.documentElement,
    ':is(img, form, embed, object, iframe)[name]',
  ))
    removeAttribute.call(named, 'name');
  const { body } = page;
  if (!(body instanceof HTMLBodyElement))
    throw new Error('It is a frameset, with no text of its own.');
  // Only a rendered page turns these into line breaks.
  for (const lineBreak of selectAll(body, 'pre br')) lineBreak.replaceWith('\n');
  const stated = page.querySelector('base[href]')?.getAttribute('href') ?? url;
  const base = URL.canParse(stated, url) ? new URL(stated, url).href : url;
  const links = selectAll(body, 'a[href], area[href]')
    .map((link) => getAttribute.call(link, 'href') ?? '')
    .flatMap((address) => (URL.canParse(address, base) ? new URL(address, base).href : []));
  const source = { body, base, styleOf };
  return { subject: { page, url, source, measure, choices: { kept: [], hidden: [] } }, links };
}
