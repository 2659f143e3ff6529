import { SIGN_OUT } from '../phrases/sign-out';
import { textOf } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import { isPrice } from './offer';
import type { Page } from './page';

const WORK_ROLES = new Set(['application', 'grid', 'treegrid']);
const PASSAGE_WORDS = 15;
const MIN_PROSE_WORDS = 100;

export function signsOut(page: Page, node: number): boolean {
  return (
    (page.traits[node] & (Trait.Link | Trait.Button)) !== 0 &&
    SIGN_OUT.test(`${textOf(page, node, 20)} ${page.address[node]}`)
  );
}

/** Whether the user is signed in to a whole page or works in it, or it offers nothing to read or buy. */
export function mayBeApp(page: Page): boolean {
  let prose = 0;
  let sells = false;
  for (let node = 0; node < page.size; node++) {
    if (WORK_ROLES.has(page.role[node]) || signsOut(page, node)) return true;
    if (page.traits[node] & Trait.Paragraph && page.words[node] >= PASSAGE_WORDS)
      prose += page.words[node];
    sells ||= prose < MIN_PROSE_WORDS && isPrice(page, node);
  }
  return prose < MIN_PROSE_WORDS && !sells;
}
