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

/** Each is the whole text of a line, in lower case and without its decoration. */
const LABELS: [number, RegExp][] = [
  // Two may share a line: "Advertisement. Scroll to continue reading".
  [
    Disclosure.Slot,
    new RegExp(`^(?:${any('POSSIBLE_LABEL')} )?(?:${any('SLOT_LABEL')}(?: |$)){1,2}$`),
  ],
  [Disclosure.Paid, new RegExp(`^${any('PAID_LABEL')}$`)],
  [Disclosure.Possible, new RegExp(`^${any('POSSIBLE_LABEL')}$`)],
  // What stands before the payer's name, as "sponsored by" does, or in some languages after it.
  [Disclosure.Paid, new RegExp(`^${any('BEFORE_PAYER')} |.${any('AFTER_PAYER')}$`)],
];
const DECORATION = /[-\s–—:：·•|▼[\]()（）【】.。।…*\p{So}]+/gu;
const MAX_LABEL_LENGTH = 60;
/** A slot's label may be a whole sentence. */
const MAX_SLOT_LABEL_LENGTH = 100;

export function disclosureOf(text: string): number {
  const trimmed = text.trim();
  if (trimmed.length > MAX_SLOT_LABEL_LENGTH) return Disclosure.None;
  const phrase = trimmed.toLowerCase().replace(DECORATION, ' ').trim();
  const kind = LABELS.find(([, labels]) => labels.test(phrase))?.[0] ?? Disclosure.None;
  return kind === Disclosure.Slot || trimmed.length <= MAX_LABEL_LENGTH ? kind : Disclosure.None;
}
