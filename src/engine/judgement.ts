import type { Description } from './describe/description';
import type { Landmark } from './describe/landmarks';
import type { Genre } from './genre/genre';
import type { Attention } from './guards';
import type { Phase } from './phases';
import type { Ancestor, Tokens } from './snapshot/tokens';
import type { Category, CalmVerdict, Verdict } from './verdict';

/** A whole page, or one part of it. */
export interface Tree {
  tokens: Tokens;
  ancestors: Ancestor[];
}

export interface FocusBrief {
  /** Of the passages on the site's other pages. */
  marksElsewhere: number[];
  /** What Calm has hidden already. */
  hidden: number[];
  /** What the user keeps from Focus. Calm still cleans inside it. */
  kept: number[];
  /** Node and words of each picture that has been read: 0 words if it is broken, or not text. */
  pictures: [number, number][];
  loadingPictures: number[];
  /** The page is being saved, so the controls that keep a live one working go too. */
  isSaving: boolean;
}

/** What the page says of a tree that is to be judged. */
export interface Brief {
  attention: Attention;
  /** Words in the whole document, as far as they are known. */
  documentWords: number;
  /** As the last whole pass found. */
  mayBeApp: boolean;
  /** The user pressed a control a moment ago. */
  followsClick: boolean;
  /** The tree is a block that is hidden now. */
  wasHidden: boolean;
  /** The categories that are switched off. */
  spared: Category[];
  /** `null` for Calm alone. */
  focus: FocusBrief | null;
}

export interface FocusJudgement {
  /** `null` when it is too unsure where the content is. */
  verdicts: (Verdict & Description)[] | null;
  /** That is why there are no verdicts. */
  isApp: boolean;
  genre: Genre;
  /** Of this page's passages. */
  marks: number[];
  /** The pictures that are worth reading. */
  unread: number[];
  /** Empty unless the page is being saved. */
  leftovers: number[];
}

/** A frame that may hold the page's content. */
export interface ContentFrame {
  node: number;
  /** What the page has of its own, for comparison with what the frame turns out to hold. */
  wordsAround: number;
}

export interface Judgement {
  verdicts: (CalmVerdict & Description)[];
  focus: FocusJudgement | null;
  /** Empty layers over the whole window. They go only together with an overlay. */
  backdrops: number[];
  /** Modal layers that stay. While one shows, the page's backdrops and locks are left as they are. */
  dialogs: number[];
  /** Drawers and small dialogs that stay. One counts as modal if the user opened it, since a site's sidebar looks the same. */
  panes: number[];
  /** Floating frames with no words around them: what they are depends on what is inside. */
  silentFrames: number[];
  contentFrames: ContentFrame[];
  landmarks: Landmark[];
  words: number;
  mayBeApp: boolean;
  milliseconds: Record<Phase, number>;
}
