export const EMPTY_SKETCH = 0;

/** What the page is told of a block, so that it needs no words of its own. */
export interface Description {
  /** Untrusted page text; empty for a block without any. */
  excerpt: string;
  elements: number;
  words: number;
  /** A hash of what it holds. */
  sketch: number;
  /** Its own markup names it as an ad or a banner. */
  isNamed: boolean;
  /** Those of its classes, id and attributes that do. */
  noiseNames: string[];
  /** Names its place in the site's layout, for an ad slot's fingerprint. */
  place: string;
}

/** Of an element that is not judged, but compared with what the site's memory says of it. */
export interface Contents extends Description {
  /** Hidden by its own markup. */
  isClosed: boolean;
  /** Something in it comes from, or leads to, another site. */
  hasForeignPart: boolean;
}
