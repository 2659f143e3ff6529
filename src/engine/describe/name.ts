import { textOf, type Snapshot } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import { shortened } from './excerpt';

/** With fewer letters, a text is a label such as "Advertisement", which many blocks share. */
const TELLING_LENGTH = 20;
const LETTER = /\p{L}/u;
const HOST = /^\s*(?:https?:)?\/\/(?:www\.)?([^/?#:@\s]+)(?:[/?#:]|$)/i;

function nodesOf(block: Snapshot): number[] {
  return [...block.tag.keys()];
}

/** Without its buttons and the signs before it, unless that leaves nothing. */
function wordsOf(block: Snapshot): string {
  const inButton = new Uint8Array(block.tag.length);
  for (const node of nodesOf(block))
    if (block.traits[node] & Trait.Button) inButton.fill(1, node, block.end[node]);
  const prose = block.runs.filter((_, run) => !inButton[block.runParent[run]]).slice(0, 100);
  const text = prose.some((run) => LETTER.test(run)) ? prose.join(' ') : textOf(block, 0, 1000);
  const words = text.slice(0, 5000).replace(/\s+/g, ' ').trim();
  return LETTER.test(words) ? words.replace(/^(?:[^\p{L}\p{N}\s]+ )+/u, '') : '';
}

/** What a block with few words shows or leads to. */
function cluesOf(block: Snapshot, pageHost: string): string[] {
  const isButton = (node: number): number => Number((block.traits[node] & Trait.Button) !== 0);
  const labels = nodesOf(block)
    .filter((node) => LETTER.test(block.label[node]))
    .sort((a, b) => isButton(a) - isButton(b));
  const hosts = block.address
    .flatMap((address) => HOST.exec(address)?.[1] ?? [])
    .filter((host) => host !== pageHost);
  const [own, ofButtons] = [0, 1].map((kind) =>
    labels.filter((node) => isButton(node) === kind).map((node) => block.label[node].trim()),
  );
  return [...own, ...hosts, ...ofButtons];
}

/** What to call a block, given as a tree of its own. It is page text, and empty if nothing says. */
export function nameOf(block: Snapshot, pageHost: string): string {
  const words = wordsOf(block);
  if (words.length >= TELLING_LENGTH) return shortened(words);
  const clue = cluesOf(block, pageHost.replace(/^www\./, '')).find(
    (text) => text.toLowerCase() !== words.toLowerCase(),
  );
  // A row is cut short, so what tells most comes first.
  return shortened(
    (words.includes(' ') ? [words, clue] : [clue, words]).filter(Boolean).join(' · '),
  );
}
