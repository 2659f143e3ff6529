import { COOKIES } from '../../../src/engine/phrases/controls';
import { TRACKING } from '../../../src/engine/phrases/overlays';
import { isConsentText } from '../../../src/engine/signals/consent-text';
import { printTable } from '../table';
import { loadOverlayTexts } from './overlay-texts';
import { SCORE_HEADER, scoreCells, share } from './scores';

const COOKIE_WORDS = new RegExp(`(?:${COOKIES.source})\\p{L}*`, 'gu');

function hasKeyword(text: string): boolean {
  return COOKIES.test(text) || TRACKING.test(text);
}

export function printConsentScores(data: string): void {
  const { setAside } = loadOverlayTexts(data);
  const blanked = setAside
    .filter((row) => row.consent)
    .map((row) => row.text.replace(COOKIE_WORDS, ''));
  printTable(
    `Consent among ${setAside.length} overlays of sites set aside, ${blanked.length} labelled so`,
    ['Judge', ...SCORE_HEADER, 'Recall without "cookie"'],
    Object.entries({ 'Keywords alone': hasKeyword, isConsentText }).map(([name, judge]) => [
      name,
      ...scoreCells(
        setAside,
        (row) => judge(row.text),
        (row) => row.consent,
      ),
      share(blanked.filter(judge).length, blanked.length),
    ]),
  );
}
