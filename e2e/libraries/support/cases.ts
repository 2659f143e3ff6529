import type { Page } from 'playwright/test';
import type { Setup } from './page';

export type Action = (page: Page) => Promise<unknown>;
export type Answer = 'unanswered' | 'refused' | 'accepted';
/** The site's cookies, decoded, and its local storage. */
export type Stored = Record<string, string | undefined>;

interface Case {
  name: string;
  setup: Setup;
}

export interface Overlay extends Case {
  /** A selector that matches once the library has opened the overlay, hidden or not. */
  prompt: string;
  /** Whether it dims or covers the page. */
  blocks: boolean;
  /** What its script keeps from the page in a way that no style undoes, so that it comes back. */
  holds?: 'clicks' | 'scrolling';
}

export interface Manager extends Overlay {
  /** Selectors to click in turn. There is no `refuse` where the manager offers no way to. */
  accept: string[];
  refuse?: string[];
  /** Consent to any optional purpose counts as accepted. */
  read: (stored: Stored) => Answer;
}

/** Its page notes `closed` from the library's own callback, and `subscribed`. */
export interface Nag extends Overlay {
  close: string;
  subscribe: string;
}

export interface Wanted extends Case {
  /** What the user does first. */
  ask?: Action;
  shown: string;
  /** Whether it has a backdrop. */
  dims?: boolean;
  works: Action;
  /** Also run it with prompts being answered, which must not close it. */
  alsoAnswering?: boolean;
}

/** The embed is in `#k8`. */
export interface Embed extends Case {
  prompt?: string;
  /** What the library shows in the embed's place, if anything. */
  placeholder?: string;
}
