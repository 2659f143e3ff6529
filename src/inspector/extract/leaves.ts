import { getAttribute, selectAll } from '../../page/dom';
import { escape, safeAddress } from './escape';

const MIN_SIDE = 24;

export function pictureOf(picture: HTMLImageElement): string {
  const lazy = safeAddress(picture.getAttribute('data-src'));
  const loaded = safeAddress(picture.currentSrc || picture.getAttribute('src'));
  // Until a lazy picture is in view, its `src` is a blank.
  const address = picture.naturalWidth >= MIN_SIDE ? loaded || lazy : lazy || loaded;
  const isIcon =
    !lazy && picture.naturalWidth > 0 && Math.max(picture.width, picture.height) < MIN_SIDE;
  const alt = escape(picture.alt.replace(/[<>\s]+/g, ' '));
  return address && !isIcon ? `<img src="${address}" alt="${alt}">` : '';
}

export function embedOf(embed: HTMLIFrameElement | HTMLVideoElement): string {
  const address = safeAddress(embed.getAttribute('src'));
  return address && embed.clientHeight > MIN_SIDE
    ? ` <a href="${address}">${escape(embed.title) || address}</a> `
    : '';
}

export function codeOf(block: HTMLElement): string {
  const names = [block, ...selectAll(block, 'code')]
    .map((part) => getAttribute.call(part, 'class'))
    .join(' ');
  const language = /\blang(?:uage)?-([\w+#-]+)/.exec(names)?.[1];
  // `innerText` has the line breaks of markup, but is empty where the browser skips rendering.
  const text = block.innerText || (block.textContent ?? '');
  return `<pre><code${language ? ` class="language-${language}"` : ''}>${escape(text)}</code></pre>`;
}

function linear(part: Element): string {
  const parts = [...part.children].map(linear);
  const operator = { mfrac: '/', msup: '^', msub: '_' }[part.localName];
  if (operator) return parts.map((own) => (own.length > 1 ? `(${own})` : own)).join(operator);
  if (part.localName === 'msqrt') return `√(${parts.join('')})`;
  return parts.length > 0 ? parts.join('') : (part.textContent ?? '').trim();
}

/** Its TeX source if it has one, as code. */
export function formulaOf(math: Element): string {
  const source =
    math.querySelector('annotation')?.textContent ?? math.getAttribute('alttext') ?? linear(math);
  return `<code>${escape(source.trim())}</code>`;
}
