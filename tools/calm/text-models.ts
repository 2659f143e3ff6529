// Gathers the examples for each linear model, and fits it.
import { LINEAR_SHAPES, type LinearModels, type LinearName } from '../../src/engine/calm/model';
import { STAYING_ROLES } from '../../src/engine/calm/roles';
import { fitLinear, type LinearExample } from './fit-linear';
import { loadGlossaries, translated } from './glossary';
import { examplesOfApps, examplesOfConsentLibrary, examplesOfRealOverlays } from './outside-texts';
import { loadOverlayFixtures, type OverlayExample } from './overlay-examples';
import { lineExamplesOf, markupExamplesOf, wordExamplesOf } from './page-texts';
import { Random } from './random';
import type { Recorded } from './recorded';
import { exampleOfOverlay, examplesOfLines, examplesOfOverlays } from './written-texts';

export type TextExamples = Record<LinearName, LinearExample[]>;

const FITTING = {
  pitch: { epochs: 3, rate: 0.06, dropout: 0.3 },
  words: { epochs: 1, rate: 0.08, dropout: 0.2 },
  lines: { epochs: 4, rate: 0.15, dropout: 0.1 },
  markup: { epochs: 3, rate: 0.1, dropout: 0.15 },
};
const FIXTURE_COPIES = 8;
const WEIGHT_OF_TRANSLATION = 0.5;
/** Of the English examples, for each language. */
const SHARE_TRANSLATED = 0.3;
/** Telling one nag from another takes few examples. */
const TRANSLATIONS_FOR_ROLES = 0.2;

export async function gatherTexts(
  data: string,
  overlays: OverlayExample[],
  pages: Iterable<Recorded>,
): Promise<TextExamples> {
  const random = new Random('texts');
  const words = [
    ...examplesOfOverlays(overlays, random),
    ...Array.from({ length: FIXTURE_COPIES }, () =>
      examplesOfOverlays(loadOverlayFixtures(), random),
    ).flat(),
    ...(await examplesOfApps(random)),
    ...examplesOfConsentLibrary(random),
    ...examplesOfRealOverlays(data, random),
  ];
  const [lines, markup] = [examplesOfLines(overlays, random), [] as LinearExample[]];
  for (const page of pages) {
    words.push(...wordExamplesOf(page, random));
    lines.push(...lineExamplesOf(page, random));
    markup.push(...markupExamplesOf(page, random));
  }
  const english = overlays.filter(({ language }) => language === 'en');
  const translations = loadGlossaries().flatMap((glossary) =>
    english
      .filter(() => random.chance(SHARE_TRANSLATED))
      .map((own) =>
        exampleOfOverlay(translated(own, glossary, random), WEIGHT_OF_TRANSLATION, random),
      ),
  );
  return {
    pitch: [...words, ...translations].map((own) => ({
      ...own,
      right: [Number(own.right[0] >= STAYING_ROLES.length)],
    })),
    words: [...words, ...translations.filter(() => random.chance(TRANSLATIONS_FOR_ROLES))],
    lines,
    markup,
  };
}

/** Without one fold, or on everything. */
export function fitTexts(examples: TextExamples, heldOut?: number): LinearModels {
  const fit = (name: LinearName): LinearModels[LinearName] =>
    fitLinear(
      examples[name].filter(({ fold }) => fold !== heldOut),
      { ...LINEAR_SHAPES[name], ...FITTING[name] },
    );
  return { pitch: fit('pitch'), words: fit('words'), lines: fit('lines'), markup: fit('markup') };
}
