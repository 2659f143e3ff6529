import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { readJsonLines } from '../../data/datasets';
import { siteKeyOf } from '../../data/folds';

/** An overlay's text from duckduckgo/tracker-radar-collector (Apache-2.0), labelled by a model. */
export interface OverlayText {
  url: string;
  text: string;
  consent: boolean;
}

function isSetAside({ url }: OverlayText): boolean {
  return createHash('sha256').update(siteKeyOf(url)).digest().readUInt32BE() % 3 === 0;
}

export function loadOverlayTexts(data: string): Record<'tuning' | 'setAside', OverlayText[]> {
  const all = readJsonLines<OverlayText>(join(data, 'consent-text/ddg-popup-texts.jsonl.gz')).map(
    (row) => ({ ...row, text: row.text.toLowerCase() }),
  );
  return { tuning: all.filter((row) => !isSetAside(row)), setAside: all.filter(isSetAside) };
}
