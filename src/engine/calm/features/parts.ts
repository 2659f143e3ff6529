import {
  isAdSource,
  isAppListing,
  isClickThrough,
  isHomeLink,
  isShareIntent,
  isSocialProfile,
  isThirdParty,
} from '../../signals/addresses';
import { isCloseButton } from '../../signals/close-button';
import { isAction } from '../../signals/controls';
import { MEDIA, type Page } from '../../signals/page';
import { isProse } from '../../signals/siblings';
import { Trait } from '../../snapshot/traits';

/** The kinds of element that are counted in each block. */
export const PARTS = [
  'pictures',
  'describedPictures',
  'icons',
  'frames',
  'foreignFrames',
  'embeds',
  'players',
  'adSources',
  'adAttributes',
  'siteLinks',
  'outboundLinks',
  'paidLinks',
  'shareLinks',
  'profileLinks',
  'appLinks',
  'homeLinks',
  'contactLinks',
  'wordlessControls',
  'buttons',
  'closeButtons',
  'emailFields',
  'textFields',
  'choices',
  'headings',
  'paragraphs',
  'items',
  'times',
] as const;
export type Part = (typeof PARTS)[number];

function partOfLink(page: Page, node: number): Part {
  const address = page.address[node];
  if (isShareIntent(address)) return 'shareLinks';
  if (isAction(page, node)) return 'buttons';
  if (isClickThrough(page, node)) return 'paidLinks';
  if (/^(?:tel|mailto):/.test(address)) return 'contactLinks';
  if (!isThirdParty(page, node)) return isHomeLink(page, node) ? 'homeLinks' : 'siteLinks';
  if (isSocialProfile(address)) return 'profileLinks';
  return isAppListing(address) ? 'appLinks' : 'outboundLinks';
}

function partOfField(page: Page, node: number): Part {
  const purpose = page.purpose[node];
  if (page.tag[node] === 'select' || /type=(?:checkbox|radio)/.test(purpose)) return 'choices';
  return /mail/i.test(purpose + page.label[node] + page.id[node]) ? 'emailFields' : 'textFields';
}

function notePartsOf(page: Page, node: number, note: (part: Part) => void): void {
  const traits = page.traits[node];
  if (traits & (Trait.Link | Trait.Button)) {
    if (isCloseButton(page, node)) note('closeButtons');
    else note(traits & Trait.Link ? partOfLink(page, node) : 'buttons');
    if (page.words[node] === 0) note('wordlessControls');
  }
  if (traits & MEDIA) {
    note(traits & Trait.Frame ? 'frames' : traits & Trait.Player ? 'players' : 'pictures');
    if (isAdSource(page, node)) note('adSources');
    if (traits & Trait.Frame && isThirdParty(page, node)) note('foreignFrames');
    if (traits & Trait.Frame && isShareIntent(page.address[node])) note('shareLinks');
    if (traits & Trait.Picture && page.label[node].length > 20) note('describedPictures');
  }
  if (traits & Trait.Field) note(partOfField(page, node));
  if (traits & Trait.Embed) note('embeds');
  if (traits & Trait.AdAttribute) note('adAttributes');
  if (traits & Trait.Icon) note('icons');
  if (traits & Trait.Heading) note('headings');
  if (traits & Trait.Time) note('times');
  if (isProse(page, node)) note('paragraphs');
  if (page.tag[node] === 'li') note('items');
}

/** Counts the parts of any subtree in constant time. */
export class Parts {
  readonly #page: Page;
  /** For each node, and then for each kind, how many lie before that node. */
  readonly #before: Int32Array;
  static readonly #INDEX = Object.fromEntries(PARTS.map((part, index) => [part, index]));

  constructor(page: Page) {
    const before = new Int32Array((page.size + 1) * PARTS.length);
    let row = 0;
    const note = (part: Part): void => {
      before[row + Parts.#INDEX[part]]++;
    };
    for (let node = 0; node < page.size; node++) {
      before.copyWithin(row + PARTS.length, row, (row += PARTS.length));
      if (!(page.traits[node] & Trait.Concealed)) notePartsOf(page, node, note);
    }
    [this.#page, this.#before] = [page, before];
  }

  count(node: number, part: Part): number {
    return this.countAt(node, Parts.#INDEX[part]);
  }

  countAt(node: number, index: number): number {
    const before = this.#before;
    return (
      before[this.#page.end[node] * PARTS.length + index] - before[node * PARTS.length + index]
    );
  }
}
