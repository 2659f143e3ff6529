/**
 * A DOM subtree as the page sends it. A number marks the structure and a string is data, so no page
 * text can pass for markup. The page only copies; `decode` gives it all a meaning.
 */
export type Tokens = (number | string)[];

/** Followed by the tag, and then by a name and a value for each attribute. */
export const OPEN = 1;
/** Followed by the text. */
export const TEXT = 2;
/** This and the higher ones end an element. */
export const CLOSE = 3;
/** Hidden by its own markup, so its children were not read. */
export const CLOSE_CONCEALED = 4;
/** A known template, whose children were not read. */
export const CLOSE_SKIPPED = 5;
/** The page moved some of its children while they were being read. */
export const CLOSE_CUT = 6;

/** The attributes that are sent. So are the names of a container's `data-` attributes. */
export const READ_ATTRIBUTES = new Set(
  'class id itemprop itemtype data-testid data-component href src aria-label aria-live title alt placeholder role rel type name autocomplete popover contenteditable required allowfullscreen'.split(
    ' ',
  ),
);

/** Around a subtree that is only part of a page, innermost first. */
export interface Ancestor {
  tag: string;
  /** Its class and id. */
  names: string;
}
