import { hashOf } from '../../../common/hash';
import { sigmoid } from '../../model/bytes';
import type { Page } from '../../signals/page';
import { Trait } from '../../snapshot/traits';
import { logitsOf, softmax, sumOf, type Sums } from '../linear';
import type { LinearModels } from '../model';
import { STAYING_ROLES, WORD_ROLES, type LineRole, type WordRole } from '../roles';
import { gramsOf } from './grams';

/** For each of `WORD_ROLES`, its probability. */
export type Meaning = number[];
export type Text = [text: string, isControl: boolean];
type BothSums = Record<'pitch' | 'words', Sums>;

const MAX_TEXTS = 40;
const MAX_LENGTH = 900;
const CONTROL = Trait.Link | Trait.Button;
const INDEX = Object.fromEntries(WORD_ROLES.map((role, index) => [role, index]));

export function chanceOf(meaning: Meaning, roles: readonly WordRole[]): number {
  let chance = 0;
  for (const role of roles) chance += meaning[INDEX[role]];
  return chance;
}

export function likeliest<Role extends WordRole>(meaning: Meaning, roles: readonly Role[]): Role {
  return roles.reduce((best, role) => (meaning[INDEX[role]] > meaning[INDEX[best]] ? role : best));
}

/** The start of what a block says, and what its wordless controls and frames are called. */
export function textsOf(page: Page, root: number): Text[] {
  const texts: Text[] = [];
  let length = 0;
  for (let run = page.runFrom[root]; run < page.runTo[root]; run++) {
    const holder = page.runParent[run];
    if (page.tag[holder] === 'option') continue;
    texts.push([page.runs[run], (page.traitsAbove[holder] & CONTROL) !== 0]);
    length += page.runs[run].length;
    if (texts.length >= MAX_TEXTS || length >= MAX_LENGTH) return texts;
  }
  for (let node = root; node < page.end[root] && texts.length < MAX_TEXTS; node++) {
    const isCalled = page.label[node] !== '' && page.words[node] <= 1;
    if (isCalled && page.traits[node] & (CONTROL | Trait.Frame))
      texts.push([page.label[node], true]);
  }
  return texts;
}

/** Tells what texts mean. Each is hashed once, however many blocks hold it. */
export class WordReader {
  readonly #models: LinearModels;
  readonly #texts = [new Map<string, BothSums>(), new Map<string, BothSums>()];
  readonly #cues = new Map<string, BothSums>();
  readonly #lines = new Map<string, Record<LineRole, number>>();
  readonly #lineCues: Sums;

  constructor(models: LinearModels) {
    this.#models = models;
    this.#lineCues = sumOf(models.lines, tokensOfCues('line'));
  }

  /** `cues` are words for how the text is shown, such as `block` or `overlay modal app`. */
  read(texts: Text[], cues: string): Meaning {
    const { pitch, words } = this.#models;
    const shown = this.#sum(this.#cues, cues, tokensOfCues);
    const sums = texts.map(([text, isControl]) =>
      this.#sum(this.#texts[Number(isControl)], text, (own) => gramsOf(own, isControl)),
    );
    const [, logit] = logitsOf(
      pitch,
      sums.map((own) => own.pitch),
      shown.pitch,
    );
    const roles = logitsOf(
      words,
      sums.map((own) => own.words),
      shown.words,
    );
    // One model shares the chance out between noise and the rest, and the other within each.
    const [staying, noise] = [
      roles.slice(0, STAYING_ROLES.length),
      roles.slice(STAYING_ROLES.length),
    ];
    const chance = sigmoid(logit);
    return [
      ...softmax(staying).map((share) => share * (1 - chance)),
      ...softmax(noise).map((share) => share * chance),
    ];
  }

  readLine(line: string): Record<LineRole, number> {
    const { lines } = this.#models;
    let chances = this.#lines.get(line);
    if (chances) return chances;
    const logits = logitsOf(lines, [sumOf(lines, gramsOf(line, false))], this.#lineCues);
    const [content, slotLabel, paidLabel, subject] = softmax(logits);
    this.#lines.set(line, (chances = { content, slotLabel, paidLabel, subject }));
    return chances;
  }

  #sum(known: Map<string, BothSums>, text: string, tokensOf: (text: string) => number[]): BothSums {
    let sums = known.get(text);
    if (sums) return sums;
    const tokens = tokensOf(text);
    sums = { pitch: sumOf(this.#models.pitch, tokens), words: sumOf(this.#models.words, tokens) };
    known.set(text, sums);
    return sums;
  }
}

export function tokensOfCues(cues: string): number[] {
  return cues.split(' ').map((cue) => hashOf(`:${cue}`));
}
