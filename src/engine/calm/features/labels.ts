import type { Context } from '../../context';
import { Hint } from '../../signals/names';
import { climb, type Page } from '../../signals/page';
import { Trait } from '../../snapshot/traits';
import type { WordReader } from './words';

/** A short line that may disclose an ad. */
export interface Label {
  node: number;
  text: string;
  /** The chance that it names a slot, as "Advertisement" does. */
  slot: number;
  /** The chance that it says a card is paid for, as "Sponsored" does. */
  paid: number;
  /** `called` is by an attribute, and `pieces` is cut up, and can be read only once it is measured. */
  form: 'text' | 'called' | 'pieces';
}

const MAX_WORDS = 12;
const MAX_LENGTH = 90;
const MIN_CHANCE = 0.1;
const MAX_PIECES = 60;
const MIN_SEEN_SIDE = 4;
const MAX_WRAPPERS = 3;
const SEPARATOR = /[·•|]/;
const NAMES_PAYER = /^\s*(\S+ [^\sA-Z]+) (?:[A-Z]\S* ?){1,3}\s*$/;
const MIN_CHANCE_WITH_NAME = 0.005;
const PIECE = /^\s*\S{1,6}\s*$/;

export function strengthOf(label: Label | undefined): number {
  return label ? label.slot + label.paid : 0;
}

export function linesOf(text: string): string[] {
  const line = text.trim();
  return line === '' || line.length > MAX_LENGTH ? [] : line.split(SEPARATOR);
}

export function labelOf(
  words: WordReader,
  node: number,
  text: string,
  form: Label['form'],
): Label | undefined {
  let best: Label | undefined;
  for (const line of linesOf(text)) {
    const whole = words.readLine(line);
    // A payer's name can outweigh the two words before it.
    const opening =
      whole.paidLabel > MIN_CHANCE_WITH_NAME ? NAMES_PAYER.exec(line)?.[1] : undefined;
    const [slot, paid] = [
      whole.slotLabel,
      Math.max(whole.paidLabel, opening ? words.readLine(opening).paidLabel : 0),
    ];
    if (slot + paid > Math.max(MIN_CHANCE, strengthOf(best)))
      best = { node, text: line.trim(), slot, paid, form };
  }
  return best;
}

function isInPieces(page: Page, node: number): boolean {
  const [from, to] = [page.runFrom[node], page.runTo[node]];
  if (to - from < 3 || to - from > MAX_PIECES || page.links[node] > 1) return false;
  for (let run = from; run < to; run++) if (!PIECE.test(page.runs[run])) return false;
  const isOutermost = node === 0 || page.words[page.parent[node]] > page.words[node];
  const traits = page.traitsAbove[node] | page.traitsBelow[node];
  return isOutermost && !(traits & (Trait.Code | Trait.Table | Trait.Button));
}

/** In page order. */
export function findLabels(page: Page, words: WordReader): Label[] {
  const labels: (Label | undefined)[] = [];
  page.runs.forEach((text, run) => {
    const [node, count] = [page.runParent[run], page.text.words[run]];
    if (page.landmarksAbove[node] & Hint.Navigation && page.traitsAbove[node] & Trait.Link) return;
    // A longer holder is a sentence, of which the run is only a part.
    if (count > 0 && page.words[node] <= MAX_WORDS + 3 * page.links[node] && count <= MAX_WORDS)
      labels.push(labelOf(words, node, text, 'text'));
  });
  for (let node = 0; node < page.size; node++) {
    if (page.label[node] !== '' && !(page.traits[node] & (Trait.Link | Trait.Button)))
      labels.push(labelOf(words, node, page.label[node], 'called'));
    if (isInPieces(page, node)) labels.push({ node, text: '', slot: 0, paid: 0, form: 'pieces' });
  }
  return labels.filter((label) => label !== undefined).sort((a, b) => a.node - b.node);
}

/** A wrapper can be transparent, or clip what it holds. One of no height may only hold a float, though. */
function isSeen({ page, layout }: Context, node: number): boolean {
  const own = layout.box(node);
  let isHidden =
    layout.decoration(node).isInvisible ||
    !own ||
    Math.min(own.width, own.height) < MIN_SEEN_SIDE ||
    Math.min(own.x + own.width + layout.scroll.x, own.y + own.height + layout.scroll.y) <= 0;
  climb(page, node, (wrapper) => {
    if (page.words[wrapper] > page.words[node] || page.media[wrapper] > page.media[node])
      return false;
    const [box, { isInvisible }] = [layout.box(wrapper), layout.decoration(wrapper)];
    isHidden ||= isInvisible || box?.width === 1;
    return page.depth[node] - page.depth[wrapper] < MAX_WRAPPERS;
  });
  return !isHidden;
}

/** The pieces that show, as they are written and in the order in which they are drawn. */
function readPieces({ page, layout }: Context, node: number): string[] {
  const line = layout.box(node);
  const pieces: { text: string; x: number }[] = [];
  for (let run = page.runFrom[node]; run < page.runTo[node]; run++) {
    const holder = page.runParent[run];
    const [box, { isInvisible }] = [layout.box(holder), layout.decoration(holder)];
    const isInLine = box && line && box.y > line.y - 10 && box.y < line.y + line.height;
    if (isInLine && box.width > 1 && box.x + layout.scroll.x >= 0 && !isInvisible)
      pieces.push({ text: page.runs[run].trim(), x: box.x });
  }
  return [pieces, pieces.toSorted((a, b) => a.x - b.x)].map((order) =>
    order.map(({ text }) => text).join(''),
  );
}

export function strongest(labels: (Label | undefined)[]): Label | undefined {
  return labels.reduce((best, own) => (strengthOf(own) > strengthOf(best) ? own : best), undefined);
}

/** The label as a person sees it. A decoy, or one for screen readers, gives none. */
export function seenLabel(context: Context, words: WordReader, label: Label): Label | undefined {
  const { node, form } = label;
  if (form === 'called' && !(context.page.traits[node] & (Trait.Icon | Trait.Picture))) return;
  const read =
    form === 'pieces'
      ? strongest(readPieces(context, node).map((text) => labelOf(words, node, text, 'text')))
      : label;
  return isSeen(context, node) ? read : undefined;
}
