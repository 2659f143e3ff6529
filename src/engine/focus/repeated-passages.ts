import { hashOf, mix } from '../../common/hash';
import type { Prediction } from '../model/predict';
import type { Reading } from '../model/reading';
import { sumOverLeaves } from '../segment/leaves';
import type { Verdict } from '../verdict';
import { withOdds } from './adjust-scores';

export const MAX_MARKS_PER_PAGE = 120;
const MIN_WORDS = 4;
const MIN_SCORE = 0.15;
const PLACE_LEVELS = 4;
const REPEATED_ODDS = 0.6;
const UNIQUE_ODDS = 2;
const MAX_REPEATED_SHARE = 0.5;

/** Per leaf, a hash of its place and text; 0 for one too short to be told from a label. */
function markLeaves({ page, leaves }: Reading): Int32Array {
  const marks = new Int32Array(leaves.count);
  page.runs.forEach((text, run) => {
    const leaf = leaves.ofRun[run];
    if (leaves.words[leaf] >= MIN_WORDS) marks[leaf] = mix(marks[leaf], hashOf(text.trim()));
  });
  return marks.map((mark, leaf) => {
    let node = leaves.node[leaf];
    for (
      let level = 0;
      mark && node >= 0 && level < PLACE_LEVELS;
      level++, node = page.parent[node]
    )
      mark = mix(mark, hashOf(page.tag[node]));
    return mark;
  });
}

/**
 * Weighs the passages that other pages of the site have in the same place: they are likelier to be
 * template, and the rest likelier to be content. Also returns this page's own marks, for the next.
 */
export function weighRepetition(
  reading: Reading,
  prediction: Prediction,
  marksElsewhere: number[],
): { prediction: Prediction; marks: number[]; repeated: Uint8Array } {
  const { scores } = prediction;
  const all = markLeaves(reading);
  const inDoubt = [...all.keys()]
    .filter((leaf) => all[leaf] !== 0 && scores[leaf] >= MIN_SCORE)
    .sort((a, b) => scores[a] - scores[b]);
  const marks = [...new Set(inDoubt.map((leaf) => all[leaf]))].slice(0, MAX_MARKS_PER_PAGE);

  const elsewhere = new Set(marksElsewhere);
  const repeated = Uint8Array.from(all, (mark) => Number(elsewhere.has(mark)));
  const contentIn = (leaves: number[]): number =>
    leaves.reduce((sum, leaf) => sum + scores[leaf] * reading.leaves.words[leaf], 0);
  const share = contentIn(inDoubt.filter((leaf) => repeated[leaf])) / contentIn(inDoubt);
  // Where much of the content repeats, this is a variant of another page: a second colour of a product.
  if (!(share > 0 && share < MAX_REPEATED_SHARE))
    return { prediction, marks, repeated: repeated.fill(0) };
  const weighed = scores.map((score, leaf) =>
    all[leaf] === 0 ? score : withOdds(score, repeated[leaf] ? REPEATED_ODDS : UNIQUE_ODDS),
  );
  return { prediction: { ...prediction, scores: weighed }, marks, repeated };
}

/** Adds the reason to each verdict whose text is mostly repeated. */
export function explainRepetition(
  { page, leaves }: Reading,
  repeated: Uint8Array,
  verdicts: Verdict[],
): Verdict[] {
  const words = sumOverLeaves(page, leaves, (leaf) => repeated[leaf] * leaves.words[leaf]);
  return verdicts.map((verdict) =>
    words[verdict.node] > page.words[verdict.node] / 2
      ? { ...verdict, reasons: [...verdict.reasons, { code: 'template' }] }
      : verdict,
  );
}
