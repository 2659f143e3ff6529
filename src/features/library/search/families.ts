import { mix } from '../../../common/hash';
import type { Entry } from './entry';

const BINS = 64;
export { BINS as SIGNATURE_LENGTH };
const BAND = 4;
const SHINGLE = 3;
/** The share of their three-word runs that two copies have in common. */
const SAME_TEXT = 0.7;
/** Pages with less text than this are alike by accident. */
const MIN_TERMS = 30;
const TRACKING = /^(?:utm_\w+|fbclid|gclid|msclkid|mc_[ce]id|amp)$/;

/** One name for the addresses that differ only in scheme, mobile host, index file or tracking. */
export function canonicalAddress(address: string): string {
  const { host, pathname, searchParams, hash } = new URL(address);
  const parameters = [...searchParams].filter(([name]) => !TRACKING.test(name)).map(String);
  return [
    host.replace(/^(?:www|m|amp)\./, ''),
    pathname.replace(/\/(?:index\.(?:html?|php))?$/, ''),
    ...parameters.sort(),
    hash,
  ].join(' ');
}

/** MinHash with one permutation: each run falls in a bin, which keeps its least. 0 is an empty bin. */
export function signatureOf(text: Uint32Array): Uint32Array {
  const signature = new Uint32Array(BINS);
  if (text.length < MIN_TERMS) return signature;
  for (let at = 0; at + SHINGLE <= text.length; at++) {
    const hash = mix(mix(mix(text[at], 1), text[at + 1]), text[at + 2]) + BINS;
    const bin = hash % BINS;
    if (signature[bin] === 0 || hash < signature[bin]) signature[bin] = hash;
  }
  return signature;
}

function resemblance(first: Uint32Array, second: Uint32Array): number {
  let [same, filled] = [0, 0];
  first.forEach((hash, bin) => {
    if (hash > 0 || second[bin] > 0) filled++;
    if (hash > 0 && hash === second[bin]) same++;
  });
  return same / filled;
}

function bandsOf(signature: Uint32Array): number[] {
  const bands: number[] = [];
  for (let start = 0; start < BINS; start += BAND) {
    let [hash, isFilled] = [start, false];
    for (let bin = start; bin < start + BAND; bin++) {
      hash = mix(hash, signature[bin]);
      isFilled ||= signature[bin] > 0;
    }
    if (isFilled) bands.push(hash);
  }
  return bands;
}

/** Sorts pages into families of mirrors and versions as they arrive. */
export class Families {
  readonly #byAddress = new Map<string, number>();
  readonly #byBand = new Map<number, { family: number; signature: Uint32Array }>();
  readonly #joined = new WeakMap<Entry, number>();
  /** A page can join two families, by its address and by its text. */
  readonly #parents: number[] = [];

  join(entry: Entry): void {
    const { summary, signature } = entry;
    const family = this.#parents.push(this.#parents.length) - 1;
    const name = canonicalAddress(summary.url);
    const relatives = [this.#byAddress.get(name) ?? family];
    this.#byAddress.set(name, family);
    const own = { family, signature };
    for (const band of bandsOf(signature)) {
      const other = this.#byBand.get(band);
      if (other && resemblance(signature, other.signature) >= SAME_TEXT)
        relatives.push(other.family);
      else this.#byBand.set(band, own);
    }
    const roots = relatives.map((relative) => this.#rootOf(relative));
    for (const root of [family, ...roots]) this.#parents[root] = Math.min(...roots);
    this.#joined.set(entry, family);
  }

  familyOf(entry: Entry): number {
    return this.#rootOf(this.#joined.get(entry) as number);
  }

  #rootOf(family: number): number {
    let root = family;
    while (this.#parents[root] !== root) root = this.#parents[root];
    return root;
  }
}
