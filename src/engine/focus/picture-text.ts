import { hashOf } from '../../common/hash';
import type { Reading } from '../model/reading';
import { seededRandom } from '../pixels/statistics';
import type { Snapshot } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';

/** What the page knows of its pictures' pixels. */
export interface PictureEvidence {
  /** Node and words of each picture that has been read: 0 words if it is not text. */
  read: [number, number][];
  /** These have not loaded, and state no size. */
  unsized: number[];
}

const MAX_WORDS = 2000;
const SENTENCE_WORDS = 14;
const TEXT_SCORE = 0.95;

/** Prose with no meaning. It differs from picture to picture, so that it is never taken for a site's template. */
function standInFor(words: number, seed: number): string {
  const random = seededRandom(seed);
  const letter = (): string => String.fromCharCode(97 + Math.floor(26 * random()));
  return Array.from({ length: Math.min(words, MAX_WORDS) }, (_, place) => {
    const word = Array.from({ length: 2 + Math.floor(7 * random()) }, letter).join('');
    return place % SENTENCE_WORDS === SENTENCE_WORDS - 1 ? `${word}.` : word;
  }).join(' ');
}

/** Turns each picture of text into a paragraph of as many words, so that every signal weighs it as text. */
export function withPictureText(snapshot: Snapshot, read: PictureEvidence['read']): Snapshot {
  const texts = read
    .filter(([node, words]) => words > 0 && snapshot.tag[node] === 'img')
    .sort((a, b) => b[0] - a[0]);
  if (texts.length === 0) return snapshot;
  const copy = structuredClone(snapshot);
  for (const [picture, words] of texts) {
    const run = copy.runFrom[picture];
    copy.runs.splice(
      run,
      0,
      standInFor(words, hashOf(copy.meta.url + copy.address[picture]) + picture),
    );
    copy.runParent.splice(run, 0, picture);
    copy.traits[picture] |= Trait.Block | Trait.Paragraph;
    copy.end.forEach((end, node) => {
      if (node > picture) copy.runFrom[node]++;
      if (end > picture) copy.runTo[node]++;
    });
  }
  return copy;
}

/** The model cannot read a stand-in, so it is not asked whether that is content. */
export function trustPictureText({ page, leaves }: Reading, scores: Float32Array): Float32Array {
  return scores.map((score, leaf) =>
    page.tag[leaves.node[leaf]] === 'img' ? Math.max(score, TEXT_SCORE) : score,
  );
}
