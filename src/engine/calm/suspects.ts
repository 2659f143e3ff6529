// Most of a page is menus, teasers and prose. Telling those by their counts alone spares the models much of their work.
import { Trait } from '../snapshot/traits';
import type { Block } from './blocks';
import type { Part } from './features/parts';
import { hasLabel, type Reading } from './features/reading';

const TELLING_PARTS: Part[] = [
  'frames',
  'players',
  'adAttributes',
  'adSources',
  'emailFields',
  'paidLinks',
  'shareLinks',
  'profileLinks',
  'appLinks',
  'closeButtons',
];
const MAX_PITCH_WORDS = 100;
const MAX_PITCH_CONTROLS = 4;

/** Whether it has a label, a name, an address or a part that noise often has. */
export function showsSigns(reading: Reading, { outer }: Block): boolean {
  const { namesBelow, addressesBelow, parts } = reading;
  return (
    hasLabel(reading, outer) ||
    Math.max(...namesBelow[outer], ...addressesBelow[outer]) > -1 ||
    TELLING_PARTS.some((part) => parts.count(outer, part) > 0)
  );
}

/** An empty box, pictures that link out, a row of buttons, or a few sentences with something to press. */
function hasShapeOfNoise({ page, parts, repetition }: Reading, { outer, inner }: Block): boolean {
  const [words, buttons] = [page.words[outer], parts.count(outer, 'buttons')];
  const controls = page.links[outer] + buttons;
  if (parts.count(outer, 'outboundLinks') > 0 && (words < 4 || page.media[outer] >= 3)) return true;
  if (words === 0)
    return (
      buttons > 1 ||
      (controls + page.media[outer] === 0 && (page.traits[inner] & Trait.Container) !== 0)
    );
  if (repetition.repeats[outer] > 3 || page.traits[inner] & Trait.Paragraph) return false;
  const asks = controls > 0 && controls <= MAX_PITCH_CONTROLS && words - page.linkWords[outer] >= 3;
  return words <= MAX_PITCH_WORDS && (asks || buttons > 1);
}

export function isSuspect(reading: Reading, block: Block): boolean {
  return hasShapeOfNoise(reading, block) || showsSigns(reading, block);
}
