import { h, type ComponentChildren } from 'preact';
import { t } from '../../../platform/i18n';
import { RemotePicture } from './remote-picture';

const PLAIN_TAGS =
  /^(?:div|p|h[2-6]|ul|li|blockquote|pre|code|em|i|strong|b|del|s|sup|sub|br|hr|table|tbody|tr|th|td)$/;
const DROPPED_TAGS = /^(?:script|style|template|noscript|iframe|svg|math|title|textarea|select)$/;
const MAX_DEPTH = 250;

function addressIn(element: Element, name: string, protocols: RegExp): string | null {
  const address = element.getAttribute(name) ?? '';
  return URL.canParse(address) && protocols.test(new URL(address).protocol) ? address : null;
}

function draw(node: Node, showsPictures: boolean, depth: number): ComponentChildren {
  if (node instanceof Text) return node.data;
  // A form's fields can shadow its properties, and Winnow saves no form.
  if (!(node instanceof Element) || node instanceof HTMLFormElement) return null;
  const tag = node.localName;
  if (DROPPED_TAGS.test(tag)) return null;
  if (depth > MAX_DEPTH) return node.textContent;
  if (node instanceof HTMLImageElement) {
    const url = showsPictures && addressIn(node, 'src', /^https?:$/);
    if (url) return <RemotePicture url={url} alt={node.alt} />;
    return node.alt && <span class="absent-picture">{t('absentPicture', node.alt)}</span>;
  }
  if (node instanceof HTMLInputElement)
    return node.type === 'checkbox' && (node.checked ? '☑ ' : '☐ ');
  const children = [...node.childNodes].map((child) => draw(child, showsPictures, depth + 1));
  const address = tag === 'a' && addressIn(node, 'href', /^(?:https?|mailto):$/);
  if (address)
    return (
      <a href={address} target="_blank" rel="noreferrer">
        {children}
      </a>
    );
  if (node instanceof HTMLOListElement) return <ol start={node.start}>{children}</ol>;
  if (tag === 'h1') return <h2 class="headline">{children}</h2>;
  return PLAIN_TAGS.test(tag) ? h(tag, null, children) : children;
}

/**
 * Builds new elements from an allow-list, and copies no attribute unchecked. An imported library
 * can hold any markup, so none of it is ever inserted as markup.
 */
export function sanitise(html: string, showsPictures: boolean): ComponentChildren {
  const parsed = new DOMParser().parseFromString(html, 'text/html');
  // Read through the prototype, because `<img name="body">` would shadow it.
  const body = Reflect.get(Document.prototype, 'body', parsed) as HTMLElement;
  return draw(body, showsPictures, 0);
}
