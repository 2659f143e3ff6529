export const Trait = {
  Block: 1 << 0,
  Heading: 1 << 1,
  Title: 1 << 2,
  Link: 1 << 3,
  Button: 1 << 4,
  Field: 1 << 5,
  Picture: 1 << 6,
  Frame: 1 << 7,
  Player: 1 << 8,
  /** Can wrap an overlay, so the sweep for overlays asks about it. */
  Container: 1 << 9,
  /** Its children are not captured. */
  Opaque: 1 << 10,
  /** Hidden by its own markup; captured as an empty leaf. */
  Concealed: 1 << 11,
  Editable: 1 << 12,
  Dialog: 1 << 13,
  Required: 1 << 14,
  AdAttribute: 1 << 15,
  /** A frame that asks for full screen, as players and maps do. */
  Embed: 1 << 16,
  /** Part of it is missing: the page changed it during capture, or it is a known template. */
  Incomplete: 1 << 17,
  Code: 1 << 18,
  Table: 1 << 19,
  Figure: 1 << 20,
  Icon: 1 << 21,
  Time: 1 << 22,
  Paragraph: 1 << 23,
  Form: 1 << 24,
  /** Not captured at all. */
  Ignored: 1 << 25,
  /** A screen reader announces its changes. */
  Live: 1 << 26,
} as const;

/** What shows, or does something, even with no text. */
export const SHOWN_PARTS =
  Trait.Picture |
  Trait.Frame |
  Trait.Player |
  Trait.Link |
  Trait.Button |
  Trait.Field |
  Trait.Icon |
  Trait.Editable;

const TAGS_BY_TRAIT: [number, string][] = [
  [
    Trait.Block,
    'address blockquote caption dd details dl dt fieldset figcaption hr legend li menu summary tbody td tfoot th thead tr hgroup',
  ],
  [
    Trait.Block | Trait.Container,
    'html body div section article aside main nav header footer center ul ol search',
  ],
  [Trait.Block | Trait.Container | Trait.Dialog, 'dialog'],
  [Trait.Block | Trait.Container | Trait.Figure, 'figure'],
  [Trait.Block | Trait.Container | Trait.Form, 'form'],
  [Trait.Block | Trait.Paragraph, 'p'],
  [Trait.Block | Trait.Heading, 'h2 h3 h4 h5 h6'],
  [Trait.Block | Trait.Heading | Trait.Title, 'h1'],
  [Trait.Block | Trait.Code, 'pre'],
  [Trait.Block | Trait.Table, 'table'],
  [Trait.Container, 'ins'],
  [Trait.Code, 'code'],
  [Trait.Code | Trait.Opaque, 'math mjx-container'],
  [Trait.Time, 'time'],
  [Trait.Link, 'a'],
  [Trait.Button, 'button'],
  [Trait.Field, 'input select'],
  [Trait.Field | Trait.Editable | Trait.Opaque, 'textarea'],
  [Trait.Picture | Trait.Opaque, 'img canvas'],
  [Trait.Icon | Trait.Opaque, 'svg'],
  [Trait.Frame | Trait.Container | Trait.Opaque, 'iframe object embed fencedframe'],
  [Trait.Player | Trait.Container | Trait.Opaque, 'video audio'],
  [
    Trait.Ignored,
    'head script style template noscript link meta title source track br wbr datalist winnow-inspector winnow-notice',
  ],
];

const TRAITS_BY_TAG = new Map<string, number>(
  TAGS_BY_TRAIT.flatMap(([traits, tags]) => tags.split(' ').map((tag) => [tag, traits] as const)),
);

export function traitsOfTag(tag: string): number {
  return TRAITS_BY_TAG.get(tag) ?? (tag.includes('-') ? Trait.Container : 0);
}
