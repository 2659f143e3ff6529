import { patternsIn } from './join';
import { disclosures } from './languages';

const any = patternsIn(disclosures);

/** Alone, or with the payer's name after it or, in some languages, before it. */
const PAID = new RegExp(`^${any('PAID_LABEL')}$|^${any('BEFORE_PAYER')} |.${any('AFTER_PAYER')}$`);
const DECORATION = /[-\s–—:：·•|▼[\]()（）【】.。।…*\p{So}]+/gu;
const MAX_LENGTH = 60;

/** Whether a line says that a text was paid for. */
export function disclosesPayment(line: string): boolean {
  const phrase = line.toLowerCase().replace(DECORATION, ' ').trim();
  return phrase.length <= MAX_LENGTH && PAID.test(phrase);
}
