import { createHash } from 'node:crypto';
import { ownerOf } from '../../src/common/site';

export const FOLDS = 5;

/** Subdomains and country editions of one owner count as one site. */
export function siteKeyOf(url: string): string {
  return ownerOf(new URL(url).hostname);
}

export function foldOf(url: string): number {
  return createHash('sha256').update(siteKeyOf(url)).digest().readUInt32BE() % FOLDS;
}
