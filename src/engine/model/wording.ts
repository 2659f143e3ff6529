import { hashOf, mix } from '../../common/hash';
import type { Leaves } from '../segment/leaves';
import type { Page } from '../signals/page';
import { appendTerms } from '../signals/terms';

const OPENING_TERMS = 16;
const PHRASE_TERMS = 4;

/** The hashed words that the linear models read. */
export interface Wording {
  /** Per leaf, its first words. */
  terms: number[][];
  /** Per leaf, one hash of those words together. */
  phrase: Int32Array;
  /** Per node, its tag and role. */
  kind: Int32Array;
}

export function readWording(page: Page, leaves: Leaves): Wording {
  const terms: number[][] = [];
  for (let run = 0; run < page.runs.length; run++)
    appendTerms(page.runs[run], (terms[leaves.ofRun[run]] ??= []), OPENING_TERMS);
  const phrase = new Int32Array(leaves.count);
  for (let leaf = 0; leaf < leaves.count; leaf++)
    for (const term of terms[leaf]) phrase[leaf] = mix(phrase[leaf], term);
  const kind = new Int32Array(page.size);
  for (let node = 0; node < page.size; node++) {
    if (page.words[node] > 0) kind[node] = hashOf(page.role[node] || page.tag[node]) ^ 0x155555;
  }
  return { terms, phrase, kind };
}

/** Calls `visit` with each input of the word model for a leaf. */
export function forEachWordInput(
  { terms, phrase }: Wording,
  leaf: number,
  visit: (token: number, value: number) => void,
): void {
  const own = terms[leaf];
  const value = 1 / Math.sqrt(own.length + 1);
  for (let index = 0; index < own.length; index++) visit(own[index], value);
  if (own.length > 0) visit(own.length <= PHRASE_TERMS ? phrase[leaf] : mix(own[0], own[1]), 0.7);
}

/** What a leaf inherits of each ancestor's names, per level. */
export const NAME_DECAY = 0.93;

/** Calls `visit` with each input of the name model for one element. Names on a wrapper count for little. */
export function forEachNameInput(
  page: Page,
  { kind }: Wording,
  node: number,
  visit: (token: number, value: number) => void,
): void {
  const weight = Math.sqrt(Math.max(0, 1 - page.words[node] / page.words[0]));
  const tokens = page.tokens[node];
  const value = weight / Math.sqrt(tokens.length + 1);
  for (let index = 0; index < tokens.length; index++) visit(tokens[index], value);
  visit(kind[node], 0.7 * weight);
}
