import { loadStyled } from '../data/datasets';
import { siteKeyOf } from '../data/folds';

export interface StyledPicture {
  /** A `data:` address. */
  address: string;
  site: string;
  isForMeasuringOnly: boolean;
  /** It is the `src` of an `<img>`, and not a sprite, border or other background. */
  isImg: boolean;
}

const INLINED = /data:image\/(?:png|jpe?g|gif|webp|avif);base64,[A-Za-z0-9+/=]+/g;
const IMG_SOURCE = /<img\b[^<>]*?\ssrc=["']?(data:[^"'\s>]+)/gi;
/** Shorter ones are icons and spacers. */
const MIN_LENGTH = 600;

/** Every raster picture in the pages' markup and styles, once. */
export function loadStyledPictures(data: string): StyledPicture[] {
  const pictures = new Map<string, StyledPicture>();
  for (const page of loadStyled(data, ['styled'])) {
    const html = page.html();
    const sources = new Set(Array.from(html.matchAll(IMG_SOURCE), ([, address]) => address));
    for (const [address] of html.matchAll(INLINED)) {
      const bytes = address.slice(address.indexOf(','));
      if (bytes.length >= MIN_LENGTH && !pictures.has(bytes))
        pictures.set(bytes, {
          address,
          site: siteKeyOf(page.url),
          isForMeasuringOnly: page.isForMeasuringOnly === true,
          isImg: sources.has(address),
        });
    }
  }
  return [...pictures.values()];
}
