import { getAttribute, selectAll } from './dom';
import { textOfFrame } from './frame-texts';
import { shadowRootOf } from './shadow-root';

/** Changes when the page reuses, fills, moves or closes a block. Cheap, and needs no layout. */
export function signatureOf(element: Element): string {
  const attributes = ['class', 'id', 'style', 'hidden', 'open'].map((name) =>
    getAttribute.call(element, name),
  );
  const parts = selectAll(
    element,
    'img, input, textarea, h1, iframe, video, canvas, svg, embed, object',
  );
  const text = (shadowRootOf(element, true) ?? element).textContent ?? '';
  return [
    ...attributes,
    parts.length,
    ...parts.slice(0, 4).map((part) => getAttribute.call(part, 'src')?.split('/', 3)),
    text.length,
    text.slice(0, 200),
    ...[element, ...parts].map(textOfFrame),
  ].join();
}
