import { getAttribute, selectAll } from '../dom';
import { escape, linkTo, safeAddress } from './escape';
import type { Source } from './source';

const MIN_SIDE = 24;

function largestIn(sourceSet: string | null): string | undefined {
  return sourceSet?.trim().split(/,\s+/).at(-1)?.split(/\s/)[0];
}

/** As it is drawn or, if it has not loaded, as its markup says. False if neither tells. */
export function isSmallerThan(picture: HTMLImageElement, side: number): boolean {
  const stated = ['width', 'height'].map((name) => Number(picture.getAttribute(name)));
  const longer = Math.max(...(picture.naturalWidth > 1 ? [picture.width, picture.height] : stated));
  return longer > 0 ? longer < side : picture.naturalWidth === 1;
}

export function pictureOf(picture: HTMLImageElement, { base, onPicture }: Source): string {
  const deferred = ['data-src', 'data-lazy-src', 'data-original'].map((name) =>
    picture.getAttribute(name),
  );
  const lazy = safeAddress(deferred.find(Boolean), base);
  const loaded =
    safeAddress(picture.currentSrc || picture.getAttribute('src'), base) ||
    safeAddress(largestIn(picture.srcset || picture.getAttribute('data-srcset')), base);
  // Until a lazy picture is in view, its `src` is a blank.
  const address = picture.naturalWidth >= MIN_SIDE ? loaded || lazy : lazy || loaded;
  const isIcon = !lazy && isSmallerThan(picture, MIN_SIDE);
  if (!address || isIcon) return '';
  onPicture?.(picture, address);
  return `<img src="${escape(address)}" alt="${escape(picture.alt.replace(/[<>\s]+/g, ' '))}">`;
}

export function embedOf(embed: HTMLIFrameElement | HTMLVideoElement, { base }: Source): string {
  const address = safeAddress(embed.getAttribute('src'), base);
  return address && embed.clientHeight > MIN_SIDE
    ? ` ${linkTo(address, escape(embed.title || address))} `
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
