import { createHash } from 'node:crypto';
import { ownerOf } from '../../src/common/site';

export const FOLDS = 5;
/** All but the sealed one. */
export const OPEN_FOLDS = [1, 2, 3, 4];

/** Subdomains and country editions of one owner count as one site. */
export function siteKeyOf(url: string): string {
  return ownerOf(new URL(url).hostname);
}

/** A fifth of the sites. Calm never learns from them, and the tools print only their totals. */
export function isSealed(url: string): boolean {
  return foldOf(url) === 0;
}

export function foldOf(url: string): number {
  return createHash('sha256').update(siteKeyOf(url)).digest().readUInt32BE() % FOLDS;
}
