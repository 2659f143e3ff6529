import type { SavedPage } from '../store/page';

/** What a list of results shows of a page, short of its text. */
export interface Summary extends Pick<SavedPage, 'url' | 'title' | 'genre' | 'isNews' | 'savedAt'> {
  id: string;
  pictureCount: number;
}

export interface Entry {
  summary: Summary;
  /** The title's term numbers, then the text's. */
  sequence: Uint32Array;
  titleLength: number;
  /** Nearly the same for a page's mirrors and versions. */
  signature: Uint32Array;
}

export interface Match {
  entry: Entry;
  score: number;
  /** It has the query's words side by side: in its title, if there is only one. */
  isExact: boolean;
}
