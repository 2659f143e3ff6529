import type { Context } from '../../context';
import type { Page } from '../../signals/page';
import { pathOf } from '../../signals/page-path';
import { findRepetition, type Repetition } from '../../signals/repetition';
import { textOf } from '../../snapshot/snapshot';
import { Trait } from '../../snapshot/traits';
import { upwards } from '../../snapshot/traverse';
import type { LinearModels } from '../model';
import { findLabels, type Label } from './labels';
import { readMarkup, type Leaning } from './markup';
import { Parts } from './parts';
import { WordReader } from './words';

/** What is worked out once for a page, and all its blocks' features read. */
export interface Reading extends Context {
  words: WordReader;
  parts: Parts;
  repetition: Repetition;
  /** How many elements have each list of classes, since a site marks all its slots up alike. */
  namesakes: Map<string, number>;
  names: Leaning[];
  /** The strongest in each subtree. */
  namesBelow: Leaning[];
  addressesBelow: Leaning[];
  labels: Label[];
  /** For each node, how many labels lie before it. */
  labelsBefore: Int32Array;
  /** For each run, how many words lie before it. */
  wordsBefore: Float32Array;
  /** The page's own heading, or -1. */
  title: number;
  /** The chance that the page is about ads, sponsors, signing up, giving or getting in touch. */
  subject: number;
}

const TITLE_SEPARATOR = /\s[|·•–—:»-]\s/;
const MAX_SUBJECT_LENGTH = 60;

function strongestBelow(page: Page, leanings: Leaning[]): Leaning[] {
  const below = [...leanings];
  upwards(page.size, (node) => {
    const [own, up] = [below[node], below[page.parent[node]]];
    if (own[0] > up[0] || own[1] > up[1] || own[2] > up[2])
      below[page.parent[node]] = [
        Math.max(own[0], up[0]),
        Math.max(own[1], up[1]),
        Math.max(own[2], up[2]),
      ];
  });
  return below;
}

/** A longer heading is a story's, and a story about ads carries ads like any other. */
export function subjectOf(words: WordReader, heading: string): number {
  return heading === '' || heading.length > MAX_SUBJECT_LENGTH
    ? 0
    : words.readLine(heading).subject;
}

function headingsOf(page: Page, title: number): string[] {
  const lastStep = pathOf(page).split('/').findLast(Boolean) ?? '';
  return [
    title < 0 ? '' : textOf(page, title, MAX_SUBJECT_LENGTH + 1),
    page.meta.title.split(TITLE_SEPARATOR, 1)[0],
    lastStep.replace(/\.\w+$/, ''),
  ];
}

export function read(context: Context, models: LinearModels): Reading {
  const { page } = context;
  const words = new WordReader(models);
  const { names, addresses } = readMarkup(page, models.markup);
  const labels = findLabels(page, words);
  const labelsBefore = new Int32Array(page.size + 1);
  for (const { node } of labels) labelsBefore[node + 1]++;
  for (let node = 0; node < page.size; node++) labelsBefore[node + 1] += labelsBefore[node];
  const wordsBefore = new Float32Array(page.runs.length + 1);
  page.text.words.forEach((count, run) => (wordsBefore[run + 1] = wordsBefore[run] + count));
  const namesakes = new Map<string, number>();
  for (const own of page.classes) if (own !== '') namesakes.set(own, (namesakes.get(own) ?? 0) + 1);
  // A heading that is only a link is the site's logo.
  const title = page.traits.findIndex(
    (traits, node) => traits & Trait.Title && page.words[node] > page.linkWords[node],
  );
  return {
    ...context,
    words,
    parts: new Parts(page),
    repetition: findRepetition(page),
    namesakes,
    names,
    namesBelow: strongestBelow(page, names),
    addressesBelow: strongestBelow(page, addresses),
    labels,
    labelsBefore,
    wordsBefore,
    title,
    subject: Math.max(...headingsOf(page, title).map((heading) => subjectOf(words, heading))),
  };
}

export function labelsIn({ page, labels, labelsBefore }: Reading, node: number): Label[] {
  return labels.slice(labelsBefore[node], labelsBefore[page.end[node]]);
}

export function hasLabel({ page, labelsBefore }: Reading, node: number): boolean {
  return labelsBefore[page.end[node]] > labelsBefore[node];
}
