import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { readJsonLines } from '../data/datasets';

/** A button's text from duckduckgo/tracker-radar-collector (Apache-2.0), with that project's label. */
export interface Example {
  text: string;
  /** How many sites showed it. */
  sites: number;
  label: 'reject' | 'accept' | 'acknowledge' | 'settings' | 'other';
}

/** Texts that differ only in case, spaces, digits or punctuation fall into the same fifth. */
export function fifthOf({ text }: Example): number {
  const letters = text.normalize('NFKC').toLowerCase().replace(/\P{L}/gu, '');
  return createHash('sha256').update(letters).digest().readUInt32BE() % 5;
}

export function loadExamples(data: string): Record<'training' | 'setAside', Example[]> {
  const all = readJsonLines<Example>(join(data, 'consent-text/ddg-buttons.jsonl.gz'));
  return {
    training: all.filter((example) => fifthOf(example) !== 0),
    setAside: all.filter((example) => fifthOf(example) === 0),
  };
}

export const ROLE_OF_LABEL = {
  reject: 'refuse',
  accept: 'accept',
  acknowledge: 'accept',
  settings: 'settings',
  other: 'other',
} as const;
