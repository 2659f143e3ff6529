import type { Guards } from '../guards';
import type { Prediction } from '../model/predict';
import type { Reading } from '../model/reading';
import { sumOverLeaves } from '../segment/leaves';
import type { Page } from '../signals/page';
import type { Box, Size } from '../snapshot/layout';
import { contains } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import type { Category, Verdict } from '../verdict';
import { adjustScores } from './adjust-scores';
import { isApp } from './app';
import { chooseHidden, type Choices } from './choose';
import { locateContent, type Content } from './content';
import { declaredGenre, readDeclared } from './declared';
import { ESSENTIALS, type Essentials } from './essentials';
import { isProse, type Surroundings } from './essentials/surroundings';
import { explain } from './explain';
import { testForNoise } from './noise-evidence';
import { trustPictureText, type PictureEvidence } from './picture-text';
import { findSplitSections } from './sections';
import { findSparedParts } from './spared-parts';
import { findThreshold } from './threshold';
import { findUnreadPictures } from './unread-pictures';
import { isUnsure } from './unsure';
import { isWhole } from './wholes';

export interface Limits {
  guards: Guards;
  dialogs: number[];
  /** The media, titles and fields that show. */
  rendered: Map<number, Box>;
  viewport: Size;
  /** Without it, no picture is kept for being unread. */
  pictures?: PictureEvidence;
  /** The categories that are switched off. */
  spared?: Category[];
}

export interface Plan {
  /** `null` on an app, or when it is too unsure where the content is. */
  verdicts: Verdict[] | null;
  isApp: boolean;
  /** The pictures that are worth reading. */
  unread: number[];
}

/** What one more hole in the content costs, in words: a stray word is not worth hiding. */
const HOLE_COST = 0.5;

/** Logos, icon rows and search boxes have no words to judge; away from the content, they go. */
function isFurniture(page: Page, node: number, content: Content): boolean {
  const shows = page.traitsBelow[node] & (Trait.Link | Trait.Button | Trait.Field | Trait.Icon);
  return page.words[node] === 0 && shows !== 0 && !contains(page, content.surroundings, node);
}

/**
 * Chooses once more where the first choice parted a heading from its section. In a text, a heading goes
 * with its links. Elsewhere links may be the content, and stay with a heading that is.
 */
function chooseBySections(
  { page, content, genre }: Surroundings,
  choices: Choices,
  kept: number[],
  guards: Guards,
): number[] {
  const hidden = chooseHidden(page, choices, kept);
  const { lostHeadings, lostSections } = findSplitSections(page, hidden);
  if (lostHeadings.length + lostSections.length === 0) return hidden;
  const bodies = lostSections
    .filter(
      ({ heading }) => !isProse(genre) && content.words[heading] > 0 && heading !== content.title,
    )
    .flatMap(({ heading, end }) =>
      hidden
        .filter((node) => node > heading && node < end && !content.framed[node])
        .flatMap((node) => [heading, node]),
    );
  const lone = new Set(lostSections.map(({ heading }) => heading));
  const gainOf = (node: number): number | null =>
    lone.has(node) && guards.allows(node) ? 0 : choices.gainOf(node);
  return chooseHidden(page, { ...choices, gainOf }, [...kept, ...lostHeadings, ...bodies]);
}

/** Finds the main region, then what must stay whole, and only then the blocks that go. */
export function planFocus(
  reading: Reading,
  prediction: Prediction,
  { guards, dialogs, rendered, viewport, pictures, spared = [] }: Limits,
  essentials: Essentials = ESSENTIALS,
): Plan {
  const { page, leaves, repetition } = reading;
  const declared = readDeclared(page);
  const genre = declaredGenre(declared) ?? prediction.genre;
  const scores = trustPictureText(reading, adjustScores(reading, { ...prediction, genre }));
  const { keep, confidence } = findThreshold(leaves, scores);
  const content = locateContent(reading, (leaf) => scores[leaf] >= keep);
  const around = { page, reading, content, rendered, genre, declared };
  if (isApp(around, viewport)) return { verdicts: null, isApp: true, unread: [] };
  const unread = pictures ? findUnreadPictures(around, pictures) : [];
  if (isUnsure(around, confidence)) return { verdicts: null, isApp: false, unread };

  const kept = [
    ...dialogs,
    ...unread,
    ...findSparedParts(page, content, spared),
    ...(pictures?.read ?? []).flatMap(([node, words]) => (words > 0 ? node : [])),
    ...Object.values(essentials).flatMap((find) => find(around)),
  ];
  const gain = sumOverLeaves(page, leaves, (leaf) => leaves.words[leaf] * (keep - scores[leaf]));
  const isNoise = testForNoise(around, scores);
  const choices: Choices = {
    isWhole: (node) => isWhole(around, node),
    gainOf(node) {
      if (!guards.allows(node)) return null;
      if (isFurniture(page, node, content)) return 0;
      if (gain[node] <= 0 || !isNoise(node)) return null;
      const isHole = contains(page, content.root, node) && !content.framed[node];
      return gain[node] - (isHole ? HOLE_COST : 0);
    },
  };
  const hidden = chooseBySections(around, choices, kept, guards);
  const verdicts = hidden.map((node) => explain(page, repetition, content, node));
  return { verdicts, isApp: false, unread };
}
