import type { JSX } from 'preact';
import { siteOf } from '../../../common/site';
import type { Hit } from '../search/answer';
import { RESULTS_PER_STEP } from '../search/kinds';
import { MarkedText } from './marked-text';
import { readerUrl } from './page-facts';
import { RemotePicture } from './remote-picture';

/** Pictures whose own caption matches come first, within each step of results. */
export function PictureGrid({ hits, query }: { hits: Hit[]; query: string }): JSX.Element {
  const pictures = hits
    .flatMap(({ page, pictures: own }, place) =>
      own.map((picture) => ({ ...picture, page, step: Math.floor(place / RESULTS_PER_STEP) })),
    )
    .sort((a, b) => a.step - b.step || b.matched - a.matched);
  return (
    <ul class="picture-grid">
      {pictures.map(({ url, caption, marked, page }) => (
        <li key={`${page.id} ${url}`}>
          <a href={readerUrl(page, query)}>
            <RemotePicture url={url} alt="" />
            <span class="caption" dir="auto">
              {caption ? <MarkedText pieces={marked} /> : page.title}
            </span>
            <span class="muted truncated">{siteOf(page.url)}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}
