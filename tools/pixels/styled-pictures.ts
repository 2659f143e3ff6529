import { loadStyled } from '../data/datasets';
import { siteKeyOf } from '../data/folds';

export interface StyledPicture {
  /** A `data:` address. */
  address: string;
  site: string;
}

/** Shorter ones are icons and spacers. */
const INLINED = /data:image\/(?:png|jpe?g|gif|webp|avif);base64,[A-Za-z0-9+/=]+/g;
const MIN_LENGTH = 600;

/** Every raster picture in the pages' markup and styles, once. */
export function loadStyledPictures(data: string): StyledPicture[] {
  const pictures = new Map<string, StyledPicture>();
  for (const page of loadStyled(data))
    for (const [address] of page.html().matchAll(INLINED)) {
      const bytes = address.slice(address.indexOf(','));
      if (bytes.length >= MIN_LENGTH && !pictures.has(bytes))
        pictures.set(bytes, { address, site: siteKeyOf(page.url) });
    }
  return [...pictures.values()];
}
