// These run inside the page, so each is self-contained. They share nothing with Winnow's own rules.

export type Essential = 'title' | 'lead picture' | 'main action' | 'form';

/** Each essential that the page has, as the elements that it is made of. */
export type Essentials = [Essential, Element[]][];

export function findEssentials(): Essentials {
  const FRAME =
    'nav, footer, aside, body > header, [role=banner], [role=navigation], [role=contentinfo]';
  const ACTION =
    /^(?:apply|add to (?:cart|bag|basket)|buy|book|order|request|schedule|get directions|make an appointment)\b/i;
  const shown = [...document.querySelectorAll('body *')].flatMap((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const shows =
      width > 4 &&
      height > 4 &&
      x + width > 0 &&
      x < innerWidth &&
      element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    const { fontSize } = shows ? getComputedStyle(element) : { fontSize: '' };
    return shows ? { element, top: y + scrollY, width, height, size: parseFloat(fontSize) } : [];
  });
  const [title] = shown
    .filter(({ element, top }) => element.matches('h1, h2, h3') && top < 1200)
    .filter(
      ({ element }) =>
        element.matches('h1') || document.title.startsWith(element.textContent.trim()),
    )
    .filter(({ element }) => element.textContent.trim() && !element.querySelector('a'))
    .filter(({ element }) => !element.closest('nav, footer, aside, [role=banner], a'))
    .sort((a, b) => b.size - a.size);
  const body = shown.filter(({ element }) => !element.closest(FRAME));
  const top = title?.top ?? 0;
  const [picture] = body
    .filter((part) => part.element.matches('img, video, canvas, iframe'))
    .filter((part) => part.top < top + 700 && part.width * part.height > 60_000)
    .filter((part) => part.height > 150)
    .sort((a, b) => b.width * b.height - a.width * a.height);
  const action = body.find(
    (part) =>
      part.element.matches('a, button, input[type=submit]') &&
      part.top > top - 50 &&
      part.top < top + 1200 &&
      ACTION.test((part.element.getAttribute('value') ?? part.element.textContent).trim()),
  );
  // One around the whole page, as ASP.NET's is, holds several.
  const forms = [...document.forms]
    .filter((form) => form.textContent.length <= 0.9 * document.body.textContent.length)
    .map((form) =>
      shown
        .map(({ element }) => element)
        .filter((part) => part.matches('input, select, textarea, button, label'))
        .filter((part) => part.closest('form') === form && !part.closest(FRAME)),
    );
  const singles = { title, 'lead picture': picture, 'main action': action };
  return [
    ...Object.entries(singles).flatMap(([name, part]): Essentials =>
      part ? [[name as Essential, [part.element]]] : [],
    ),
    ...forms.filter(({ length }) => length > 1).map((parts): Essentials[0] => ['form', parts]),
  ];
}

/** A form may go, but only whole. */
export function findLost(essentials: Essentials): { name: Essential; lost: string | null }[] {
  return essentials.map(([name, parts]) => {
    const gone = parts.filter((part) => !part.checkVisibility({ visibilityProperty: true }));
    const isLost = gone.length > 0 && (name !== 'form' || gone.length < parts.length);
    return { name, lost: isLost ? gone[0].outerHTML.slice(0, 160) : null };
  });
}
