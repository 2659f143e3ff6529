import { FOLLOW, SHARE } from '../../phrases/blocks';
import { Hint } from '../../signals/names';
import { climb, type Page } from '../../signals/page';
import { Trait } from '../../snapshot/traits';
import { isControl, roleOf, sayingsOf, type Role } from './controls';

/** Share and follow buttons, with nothing but the tools among them and a caption. */
export interface Bar extends Record<Role, number> {
  /** One element, or the buttons that stand among other things under one parent. */
  parts: number[];
  /** The text outside its controls. */
  caption: string;
  /** Not counting those that ask to share or follow. */
  captionWords: number;
  /** Of its controls, those that show no words. */
  icons: number;
  /** One of its controls does. */
  saysShare: boolean;
  hints: number;
}

const MAX_ELEMENTS = 200;
const MAX_INVITATION_WORDS = 9;
const MAX_CAPTION_WORDS = 4;
const HOLDS_NO_BAR = Trait.Title | Trait.Code | Trait.Editable;
const NEVER_IN_BARS = HOLDS_NO_BAR | Trait.Time | Trait.Figure | Trait.Player;

export function countButtons({ intent, network, profile, share }: Bar): number {
  return intent + network + profile + share;
}

function isInvitation(text: string): boolean {
  return SHARE.test(text) || FOLLOW.test(text);
}

class BarReader {
  readonly #page: Page;
  readonly #roles = new Map<number, Role>();

  constructor(page: Page) {
    this.#page = page;
  }

  roleAt(node: number): Role {
    const role = this.#roles.get(node) ?? roleOf(this.#page, node);
    this.#roles.set(node, role);
    return role;
  }

  /** `null` if the parts hold anything else. */
  read(parts: number[]): Bar | null {
    const counts = { intent: 0, network: 0, profile: 0, share: 0, tool: 0, other: 0 };
    const bar: Bar = {
      ...counts,
      parts,
      caption: '',
      captionWords: 0,
      icons: 0,
      saysShare: false,
      hints: 0,
    };
    return parts.every((part) => this.#add(part, bar)) && bar.captionWords <= MAX_CAPTION_WORDS
      ? bar
      : null;
  }

  #add(root: number, bar: Bar): boolean {
    const page = this.#page;
    if (page.end[root] - root > MAX_ELEMENTS || page.fields[root] > 1) return false;
    if (page.traitsBelow[root] & NEVER_IN_BARS || page.tag[root] === 'main') return false;
    let run = page.runFrom[root];
    const readCaption = (until: number): void => {
      for (; run < until; run++) {
        const [text, words] = [
          page.runs[run].trim().slice(0, 100).toLowerCase(),
          page.text.words[run],
        ];
        bar.caption += ` ${text}`;
        if (words > MAX_INVITATION_WORDS || (/\p{L}/u.test(text) && !isInvitation(text)))
          bar.captionWords += words;
      }
    };
    for (let node = root; node < page.end[root]; node++) {
      bar.hints |= page.hints[node];
      if (!isControl(page, node)) {
        if (page.traits[node] & Trait.Picture) return false;
        continue;
      }
      if (this.roleAt(node) === 'other') return false;
      bar[this.roleAt(node)]++;
      if (page.words[node] === 0) bar.icons++;
      bar.saysShare ||= sayingsOf(page, node).some((text) => SHARE.test(text));
      readCaption(page.runFrom[node]);
      run = page.runTo[node];
      node = page.end[node] - 1;
    }
    readCaption(page.runTo[root]);
    return true;
  }
}

/** Words and tools beside a bar may be a byline, or a post's own buttons. */
function mayGrow(page: Page, bar: Bar, larger: Bar): boolean {
  const isNamed = (page.hints[larger.parts[0]] & (Hint.Share | Hint.Social)) !== 0;
  const addsButtons = countButtons(larger) > countButtons(bar);
  const added = larger.caption.replace(bar.caption, '');
  if (isNamed || addsButtons) return true;
  if (isInvitation(added)) return larger.captionWords === bar.captionWords;
  return larger.tool === bar.tool && !/[\p{L}\d]/u.test(added);
}

function isSeed(page: Page, node: number, reader: BarReader): boolean {
  if (page.traitsAbove[node] & HOLDS_NO_BAR) return false;
  if (!isControl(page, node)) return (page.hints[node] & Hint.Share) !== 0;
  return reader.roleAt(node) !== 'other' && reader.roleAt(node) !== 'tool';
}

/** One link to a profile is a reference like any other, and one button may only play a video. */
function isRow(bar: Bar): boolean {
  const buttons = countButtons(bar);
  if (buttons === 0) return bar.tool > 2;
  return (
    buttons > 1 ||
    bar.intent > 0 ||
    bar.saysShare ||
    (bar.network > 0 && (bar.hints & Hint.Share) !== 0)
  );
}

/** Of buttons that stand among other things. Picking networks' names out of a menu would leave holes. */
function isPlainlySharing({ intent, network, profile, icons, saysShare }: Bar): boolean {
  return intent + network > profile && (intent > 0 || icons > 0 || saysShare);
}

/** Grows each button that shares or follows into the largest block that holds nothing else. */
export function findBars(page: Page): Bar[] {
  const reader = new BarReader(page);
  const byParent = new Map<number, Bar[]>();
  for (let node = 0; node < page.size; node++) {
    const seed = isSeed(page, node, reader) && reader.read([node]);
    if (!seed) continue;
    let bar = seed;
    const top = climb(page, node, (ancestor) => {
      const larger = reader.read([ancestor]);
      if (!larger || !mayGrow(page, bar, larger)) return false;
      bar = larger;
      return true;
    });
    byParent.set(page.parent[top], [...(byParent.get(page.parent[top]) ?? []), bar]);
    node = page.end[top] - 1;
  }
  return [...byParent.values()].flatMap((bars) => {
    const singles = bars.filter((bar) => countButtons(bar) < 2);
    const row = singles.length > 0 ? reader.read(singles.flatMap(({ parts }) => parts)) : null;
    const isBar = row && isRow(row) && (row.parts.length === 1 || isPlainlySharing(row));
    return [...bars.filter((bar) => countButtons(bar) >= 2), ...(isBar ? [row] : [])];
  });
}
