// English has the most examples. The models read only bags of words, so a word-for-word translation teaches them too.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../browser/extension';
import { readText } from '../data/datasets';
import type { OverlayExample } from './overlay-examples';
import type { Random } from './random';

export type Glossary = Map<string, string[]>;

const FOLDER = join(PROJECT_ROOT, 'examples/glossary');

export function loadGlossaries(): Glossary[] {
  return readdirSync(FOLDER)
    .sort()
    .map((file) => {
      const rows = readText(join(FOLDER, file))
        .split('\n')
        .map((line) => line.split('='));
      return new Map(rows.flatMap(([term, words]) => (words ? [[term, words.split(',')]] : [])));
    });
}

/** A word that the glossary lacks is left out. */
function translate(text: string, glossary: Glossary, random: Random): string {
  const words =
    text
      .toLowerCase()
      .replaceAll('’', "'")
      .match(/[a-z']+|\d+|[?%$€£×]/g) ?? [];
  const translated: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const pair = glossary.get(`${words[at]} ${words[at + 1]}`);
    const choices = pair ?? glossary.get(words[at]) ?? glossary.get(words[at].replace(/'?s$/, ''));
    if (choices) translated.push(random.pick(choices));
    else if (!/[a-z]/.test(words[at])) translated.push(words[at]);
    if (pair) at++;
  }
  return translated.join(' ');
}

export function translated(
  example: OverlayExample,
  glossary: Glossary,
  random: Random,
): OverlayExample {
  const say = (text: string): string => translate(text, glossary, random);
  return {
    ...example,
    heading: say(example.heading),
    body: say(example.body),
    controls: example.controls.map(({ kind, text }) => ({ kind, text: say(text) })),
  };
}
