import { mix } from '../../common/hash';
import type { Page } from '../signals/page';
import { termsOf } from '../signals/terms';
import type { Wording } from './wording';

/** How each leaf relates to what the page says that it is about. It works in any language. */
export interface Topic {
  /** The share of a leaf's terms that are in the title, leaving out short words. */
  titleOverlap: Float32Array;
  /** 1 where a leaf repeats a phrase of the description, which is usually cut from the content. */
  echoesDescription: Uint8Array;
  hasPrice: Uint8Array;
}

const CURRENCIES = new Set(termsOf('$£€', 3));

export function mentionsPrice(terms: number[]): boolean {
  return terms.length <= 8 && terms.some((term) => CURRENCIES.has(term));
}

function shingleAt(terms: number[], at: number): number {
  return mix(mix(terms[at - 2], terms[at - 1]), terms[at]);
}

export function readTopic(page: Page, wording: Wording): Topic {
  const titleTerms = new Set(termsOf(page.meta.title.replace(/\b[a-z]{1,3}\b/gi, ''), 30));
  const described = termsOf(page.meta.description, 60);
  const shingles = new Set(described.slice(2).map((_, at) => shingleAt(described, at + 2)));
  const count = wording.terms.length;
  const topic: Topic = {
    titleOverlap: new Float32Array(count),
    echoesDescription: new Uint8Array(count),
    hasPrice: new Uint8Array(count),
  };
  for (let leaf = 0; leaf < count; leaf++) {
    const terms = wording.terms[leaf];
    let [overlap, echoes] = [0, 0];
    for (let at = 0; at < terms.length; at++) {
      if (titleTerms.has(terms[at])) overlap++;
      if (at >= 2 && terms.length > 6 && shingles.has(shingleAt(terms, at))) echoes++;
    }
    topic.titleOverlap[leaf] = overlap / (terms.length + 1);
    topic.echoesDescription[leaf] = echoes >= 3 ? 1 : 0;
    topic.hasPrice[leaf] = mentionsPrice(terms) ? 1 : 0;
  }
  return topic;
}
