import { patternsIn } from './join';
import { disclosures } from './languages';

/** How surely a line of text says "this is an ad". */
export const Disclosure = {
  None: 0,
  /** Could also be a topic or a menu entry, like "Advertising". */
  Possible: 1,
  /** Says so of the card that it stands in, like "Sponsored". */
  Paid: 2,
  /** Stands above a slot, and means nothing else. */
  Slot: 3,
} as const;

const any = patternsIn(disclosures);

// Each is the whole text of a line, in lower case and without its decoration.
const SLOT = new RegExp(`^${any('SLOT_LABEL')}$`);
const PAID = new RegExp(`^${any('PAID_LABEL')}$`);
const POSSIBLE = new RegExp(`^${any('POSSIBLE_LABEL')}$`);
/** What stands before the payer's name, as "sponsored by" does, or in some languages after it. */
const NAMES_PAYER = new RegExp(`^${any('BEFORE_PAYER')} |.${any('AFTER_PAYER')}$`);
const STARTS_WITH_LABEL = new RegExp(`^(?:${any('SLOT_LABEL')}|${any('POSSIBLE_LABEL')}) `);
const DECORATION = /[-\s–—:：·•|▼[\]()（）【】.。।…*\p{So}]+/gu;
const MAX_LABEL_LENGTH = 60;
/** A slot's label may be a whole sentence. */
const MAX_SLOT_LABEL_LENGTH = 100;

/** Every way to cut a phrase in two at a space. */
function cutsOf(phrase: string): [string, string][] {
  return [...phrase.matchAll(/ /g)].map(({ index }) => [
    phrase.slice(0, index),
    phrase.slice(index + 1),
  ]);
}

/**
 * Labels may share a line: "Advertisement. Scroll to continue reading". One pattern for that takes
 * a cold worker ten times as long to compile.
 */
function isSlotLabel(phrase: string): boolean {
  const isOneOrTwo = (rest: string): boolean =>
    SLOT.test(rest) || cutsOf(rest).some(([head, tail]) => SLOT.test(head) && SLOT.test(tail));
  if (!STARTS_WITH_LABEL.test(phrase)) return SLOT.test(phrase);
  return (
    isOneOrTwo(phrase) ||
    cutsOf(phrase).some(([head, tail]) => POSSIBLE.test(head) && isOneOrTwo(tail))
  );
}

export function disclosureOf(text: string): number {
  const trimmed = text.trim();
  if (trimmed.length > MAX_SLOT_LABEL_LENGTH) return Disclosure.None;
  const phrase = trimmed.toLowerCase().replace(DECORATION, ' ').trim();
  if (isSlotLabel(phrase)) return Disclosure.Slot;
  if (trimmed.length > MAX_LABEL_LENGTH) return Disclosure.None;
  if (PAID.test(phrase)) return Disclosure.Paid;
  if (POSSIBLE.test(phrase)) return Disclosure.Possible;
  return NAMES_PAYER.test(phrase) ? Disclosure.Paid : Disclosure.None;
}
