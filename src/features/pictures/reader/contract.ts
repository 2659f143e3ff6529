import type { PictureTally } from '../../../protocol/report';
import type { PatternShape } from '../../../storage/pictures/pattern';

/** `text` and `match` change what is hidden now, `other` may in time, and `tally` changes only the report. */
export type PictureNews = 'text' | 'match' | 'other' | 'tally';

export interface ReaderHost {
  /** Ends the work. What has been read stays known. */
  signal: AbortSignal;
  patterns(): PatternShape[];
  onNews(news: PictureNews): void;
}

export interface Learnt {
  id: string;
  /** False if a stored pattern matches it already. */
  isNew: boolean;
  isFromScreen: boolean;
}

/** Reads pictures' pixels. Its script is injected on first use, and leaves this on the isolated global. */
export interface PictureReader {
  serve(host: ReaderHost): void;
  seekText(picture: HTMLImageElement): void;
  /** Among the pictures under `root`, now and as more load in its tree. */
  seekMatches(root: Element | ShadowRoot): void;
  /** `undefined` until it is known. */
  wordsIn(picture: HTMLImageElement): number | undefined;
  /** What to hide, each with the id of its pattern. */
  matches(): Map<Element, string>;
  learn(picture: HTMLImageElement): Promise<Learnt>;
  tally(inFocus: boolean): PictureTally;
}

export interface ReaderGlobal {
  winnowPictureReader?: () => PictureReader;
}
