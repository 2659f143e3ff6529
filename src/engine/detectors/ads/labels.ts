import type { Context } from '../../context';
import { Disclosure, disclosureOf } from '../../phrases/disclosures';
import { climb, type Page } from '../../signals/page';
import { neighboursOf, wrapperOf } from '../../signals/siblings';
import { contains } from '../../snapshot/snapshot';
import { Trait } from '../../snapshot/traits';
import { AD_HINTS, NEVER_IN_ADS } from './markup';

/** Words with which a page discloses an ad. */
export interface Label {
  kind: number;
  text: string;
  /** As the page counts them, unseen ones included. */
  words: number;
  /** A person can see it. One that is for screen readers, or a decoy, cannot be seen. */
  isSeen: boolean;
}

const MAX_LABEL_WORDS = 16;
const SENTENCE_WORDS = 8;
const MAX_PIECES = 60;
const MIN_SEEN_SIDE = 4;
const MAX_WRAPPERS = 3;
const SEPARATOR = /[·•|[\]【】]/;
const PIECE = /^\s*[\p{L}\d]{1,6}\s*$/u;

/** "Sponsored · 2 h" counts, and so does a word with unseen characters between its letters. */
function phraseIn(text: string): string {
  const plain = text.replace(/\p{Cf}/gu, '');
  if (!SEPARATOR.test(plain) || disclosureOf(plain) !== Disclosure.None) return plain;
  const parts = plain.split(SEPARATOR).map((part) => part.trim());
  return parts.reduce((surest, part) =>
    disclosureOf(part) > disclosureOf(surest) ? part : surest,
  );
}

export function kindOf(text: string): number {
  return disclosureOf(phraseIn(text));
}

/** A link that says no more than the label, as in a menu or a list of tags. */
function isTopic(page: Page, node: number, kind: number): boolean {
  if (!(page.traitsAbove[node] & Trait.Link) || page.hints[node] & AD_HINTS) return false;
  const link = climb(page, node, (_ancestor, child) => !(page.traits[child] & Trait.Link));
  if (page.words[link] > page.words[node] || page.media[link] > 0) return false;
  const isEntry = (other: number): boolean =>
    page.links[other] === 1 &&
    page.linkWords[other] === page.words[other] &&
    page.words[other] <= 4;
  const entries = neighboursOf(page, wrapperOf(page, link)).filter(isEntry).length;
  return kind === Disclosure.Possible || (kind === Disclosure.Paid && entries > 1);
}

/** Loose text runs up to it, or it is a term that the line goes on to explain. */
function isInSentence(page: Page, run: number, line: number): boolean {
  const holder = page.runParent[run];
  const isLoose = (other: number): boolean =>
    other >= page.runFrom[line] &&
    other < page.runTo[line] &&
    contains(page, page.runParent[other], holder) &&
    page.text.words[other] > 1;
  const isTerm = /^\s*[:：–—-]/.test(page.runs[run + 1] ?? '') || /[:：]\s*$/.test(page.runs[run]);
  const isLong = page.words[line] > page.text.words[run] + SENTENCE_WORDS;
  const isMidway =
    run > page.runFrom[line] &&
    run + 1 < page.runTo[line] &&
    /^\s*\p{Ll}+\s/u.test(page.runs[run + 1]);
  return (
    isLong && (isMidway || isLoose(run - 1) || (isLoose(run + 1) && (isTerm || holder === line)))
  );
}

function findWritten(page: Page, labels: Map<number, Label>): void {
  for (let run = 0; run < page.runs.length; run++) {
    const words = page.text.words[run];
    if (words === 0 || words > MAX_LABEL_WORDS) continue;
    const node = page.runParent[run];
    const text = page.runs[run].trim();
    // The payer's name is often a link or a logo of its own.
    const kind = kindOf(text) || (words > 1 ? kindOf(`${text} x`) : Disclosure.None);
    if (kind === Disclosure.None || page.traitsAbove[node] & NEVER_IN_ADS) continue;
    // A word in a sentence, or a link to a topic, is no label.
    const line = climb(page, node, (_ancestor, child) => !(page.traits[child] & Trait.Block));
    if (isInSentence(page, run, line) || isTopic(page, node, kind)) continue;
    const isWholeRun = !SEPARATOR.test(text.slice(0, -1));
    labels.set(node, { kind, words: isWholeRun ? words : 1, text: phraseIn(text), isSeen: true });
  }
}

function isInPieces(page: Page, node: number): boolean {
  const [from, to] = [page.runFrom[node], page.runTo[node]];
  if (to - from < 3 || to - from > MAX_PIECES || page.links[node] > 1) return false;
  for (let run = from; run < to; run++) if (!PIECE.test(page.runs[run])) return false;
  return !(
    (page.traitsAbove[node] | page.traitsBelow[node]) &
    (NEVER_IN_ADS | Trait.Table | Trait.Button)
  );
}

/** Labels by their markup. One that is cut into pieces has no kind until it has been measured. */
export function findLabels(page: Page): Map<number, Label> {
  const labels = new Map<number, Label>();
  for (let node = 0; node < page.size; node++) {
    const isDrawn = page.traits[node] & (Trait.Icon | Trait.Picture) && page.label[node] !== '';
    if (isDrawn && kindOf(page.label[node]) === Disclosure.Paid) {
      labels.set(node, { kind: Disclosure.Paid, text: page.label[node], words: 0, isSeen: true });
    } else if (isInPieces(page, node) && wrapperOf(page, node) === node) {
      labels.set(node, { kind: Disclosure.None, text: '', words: page.words[node], isSeen: true });
    }
  }
  findWritten(page, labels);
  return labels;
}

function shows({ layout }: Context, node: number): boolean {
  const [box, { isInvisible }] = [layout.box(node), layout.decoration(node)];
  if (!box || isInvisible || Math.min(box.width, box.height) < MIN_SEEN_SIDE) return false;
  return box.x + box.width + layout.scroll.x > 0 && box.y + box.height + layout.scroll.y > 0;
}

/** A wrapper can be transparent, or clip what it holds. One of no height may only hold a float, though. */
function isSeen(context: Context, node: number): boolean {
  const { page, layout } = context;
  let isHidden = !shows(context, node);
  climb(page, node, (wrapper) => {
    if (page.words[wrapper] > page.words[node] || page.media[wrapper] > page.media[node])
      return false;
    const [box, { isInvisible }] = [layout.box(wrapper), layout.decoration(wrapper)];
    isHidden ||= isInvisible || (box !== null && box.width === 1);
    return page.depth[node] - page.depth[wrapper] < MAX_WRAPPERS;
  });
  return !isHidden;
}

/** The pieces that show, in the order in which they are drawn. */
function readPieces(context: Context, node: number): string {
  const { page, layout } = context;
  const pieces: { text: string; x: number; y: number }[] = [];
  for (let run = page.runFrom[node]; run < page.runTo[node]; run++) {
    const holder = page.runParent[run];
    const [box, { isInvisible }] = [layout.box(holder), layout.decoration(holder)];
    if (box && box.width > 1 && box.x + layout.scroll.x >= 0 && !isInvisible)
      pieces.push({ text: page.runs[run].trim(), ...box });
  }
  const line = layout.box(node);
  const inLine = pieces.filter(({ y }) => line && y > line.y - 10 && y < line.y + line.height);
  const asWritten = inLine.map(({ text }) => text).join('');
  if (kindOf(asWritten) !== Disclosure.None) return asWritten;
  return inLine
    .sort((a, b) => a.x - b.x)
    .map(({ text }) => text)
    .join('');
}

/** The labels as they are rendered. */
export function readLabels(context: Context, found: Map<number, Label>): Map<number, Label> {
  const labels = new Map<number, Label>();
  for (const [node, label] of found) {
    const text = label.text || readPieces(context, node);
    const kind = label.kind || kindOf(text);
    if (kind !== Disclosure.None)
      labels.set(node, { ...label, text, kind, isSeen: isSeen(context, node) });
  }
  return labels;
}
