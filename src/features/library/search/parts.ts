// The index as it is stored: in parts, so that a change writes little.
import { HASH_MASK, HASH_PRIME, hashOf } from '../../../common/hash';
import type { Entry, Summary } from './entry';
import { SIGNATURE_LENGTH } from './families';

/** Raise it when these parts, the terms or the signatures come out otherwise. The index is then built anew. */
export const INDEX_VERSION = 1;
const TERMS_PER_PART = 16_384;
const PAGES_PER_PART = 64;

export interface Part {
  text: string;
  numbers: Uint32Array;
}

/** Under `terms N` and `pages N`, each numbered from 0. */
export type Parts = Map<string, Part>;

export interface Contents {
  terms: string[];
  /** `null` where a page has been deleted. */
  entries: (Entry | null)[];
}

type Heading = [summary: Summary, titleLength: number, length: number];

export function checksumOf({ text, numbers }: Part): number {
  let hash = hashOf(text);
  for (let at = 0; at < numbers.length; at++) hash = Math.imul(hash ^ numbers[at], HASH_PRIME);
  return (hash ^ (hash >>> 30)) & HASH_MASK;
}

function writePages(entries: Contents['entries']): Part {
  const arrays = entries.flatMap((entry) => (entry ? [entry.signature, entry.sequence] : []));
  const numbers = new Uint32Array(arrays.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const array of arrays) {
    numbers.set(array, at);
    at += array.length;
  }
  const headings = entries.map(
    (entry): Heading | null => entry && [entry.summary, entry.titleLength, entry.sequence.length],
  );
  return { text: JSON.stringify(headings), numbers };
}

function readPages({ text, numbers }: Part): Contents['entries'] {
  let at = 0;
  const take = (length: number): Uint32Array => numbers.subarray(at, (at += length));
  return (JSON.parse(text) as (Heading | null)[]).map((heading) => {
    if (!heading) return null;
    const [summary, titleLength, length] = heading;
    return { summary, titleLength, signature: take(SIGNATURE_LENGTH), sequence: take(length) };
  });
}

/** The parts that hold any of these term numbers and places of pages. */
export function writeParts(
  { terms, entries }: Contents,
  numbers: Iterable<number>,
  places: Iterable<number>,
): Parts {
  const slices = <Item>(
    items: Item[],
    changed: Iterable<number>,
    size: number,
  ): [number, Item[]][] =>
    [...new Set(Array.from(changed, (at) => Math.floor(at / size)))].map((part) => [
      part,
      items.slice(part * size, (part + 1) * size),
    ]);
  const parts: Parts = new Map();
  for (const [part, own] of slices(terms, numbers, TERMS_PER_PART))
    parts.set(`terms ${part}`, { text: own.join('\n'), numbers: new Uint32Array() });
  for (const [part, own] of slices(entries, places, PAGES_PER_PART))
    parts.set(`pages ${part}`, writePages(own));
  return parts;
}

export function readParts(parts: Parts): Contents {
  function inOrder(kind: string): Part[] {
    const own: Part[] = [];
    for (let part; (part = parts.get(`${kind} ${own.length}`));) own.push(part);
    return own;
  }
  return {
    terms: ([] as string[]).concat(...inOrder('terms').map(({ text }) => text.split('\n'))),
    entries: inOrder('pages').flatMap(readPages),
  };
}
