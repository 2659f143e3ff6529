import {
  EITHER,
  ESSENTIAL,
  FEATURE,
  INSTRUCTS,
  LEGITIMATE,
  OFF,
  OPTS_OUT,
  PLAIN,
  PURPOSE,
  REVERSES,
  STATE,
  TICKS,
  UNTICKS,
} from '../phrases/switches';
import { normalise } from './normalise';

export interface Switch {
  /** Its label, and then the rest of its row. */
  texts: string[];
  isOn: boolean;
  isLocked: boolean;
}

/** `allows` and `refuses` say what it does when it is on. */
type Meaning = 'allows' | 'refuses' | 'essential' | 'unknown';

const CLAUSE_END = /[.:;!?()|·–—。：（）]| - /;
const SENTENCE_END = /[.!?。]/;
const MAX_SERVICE_WORDS = 3;
const everywhere = (words: RegExp): RegExp => new RegExp(words, 'g');
const NEUTRAL = [EITHER, PLAIN, /\d+/].map(everywhere);
const KNOWN = [...[PURPOSE, FEATURE, ESSENTIAL].map(everywhere), ...NEUTRAL];
const NEGATIVE = new RegExp(`${UNTICKS.source}|${REVERSES.source}`, 'g');
const INSTRUCTION = [NEGATIVE, ...[TICKS, INSTRUCTS].map(everywhere), ...KNOWN];

function consistsOf(clause: string, vocabulary: RegExp[]): boolean {
  return vocabulary.reduce((rest, words) => rest.replace(words, ' '), clause).trim() === '';
}

/** Without those that only give a state or a count. Some languages join "cookie" to the word before. */
function clausesOf(texts: string[]): string[] {
  return texts
    .flatMap((text) => text.split(CLAUSE_END))
    .map((clause) => normalise(clause).replace(/(?<=\S)(?=cookie)/g, ' '))
    .filter((clause) => !OFF.test(clause) && !consistsOf(clause, NEUTRAL));
}

/** "Do not sell my personal information", as a switch or a button is called. */
export function optsOut(label: string): boolean {
  const text = normalise(label);
  return OPTS_OUT.test(text) && consistsOf(text.replace(OPTS_OUT, ''), KNOWN);
}

function namesPurpose(clause: string): boolean {
  return PURPOSE.test(clause) && consistsOf(clause, KNOWN);
}

/** The purpose that a text opens by naming, if it does. */
export function purposeNamedBy(texts: string[]): string | undefined {
  return clausesOf(texts).slice(0, 1).find(namesPurpose);
}

function plain(text: string): string {
  return normalise(text).replace(everywhere(EITHER), ' ').trim();
}

/** What a switch does when it is on, by a sentence that explains it. Every word must be known. */
function meaningBy(sentence: string): Meaning {
  if (!consistsOf(sentence, INSTRUCTION)) return 'unknown';
  const negatives = sentence.match(NEGATIVE)?.length ?? 0;
  if (negatives === 0) return 'allows';
  if (TICKS.test(sentence)) return negatives === 1 ? 'refuses' : 'unknown';
  return negatives === 2 && UNTICKS.test(sentence) ? 'allows' : 'unknown';
}

/** No list holds every way to say "no", so a name with one word that is not known is not understood. */
function meaningOf({ texts, isOn, isLocked }: Switch): Meaning {
  const [name = '', ...rest] = clausesOf(texts);
  // Managers differ on which way an opt-out goes, so anything else in its row must bear it out.
  if (optsOut(name))
    return rest.every((clause) => optsOut(clause) || meaningBy(clause) === 'refuses')
      ? 'refuses'
      : 'unknown';
  if (namesPurpose(name)) return 'allows';
  if (PURPOSE.test(name) || REVERSES.test(name.replace(EITHER, ''))) return 'unknown';
  const isKnown = consistsOf(name, KNOWN);
  // A service's own name, with its purpose beside it.
  if (rest.some(namesPurpose) && (isKnown || name.split(' ').length <= MAX_SERVICE_WORDS))
    return 'allows';
  if (isLocked) return ESSENTIAL.test(name) || FEATURE.test(name) ? 'essential' : 'unknown';
  if (!isKnown || name === '') return 'unknown';
  if (FEATURE.test(name)) return 'allows';
  return isOn && rest.some((clause) => PURPOSE.test(clause)) ? 'unknown' : 'essential';
}

/** The meanings that a dialog's own words put in doubt, as "Tick what you want to block" does. */
function doubtsIn(prose: string[]): Meaning[] {
  const sentences = prose.join(' ').split(SENTENCE_END).map(plain);
  const instructs = (how: RegExp): boolean =>
    sentences.some((sentence) => how.test(sentence) && REVERSES.test(sentence.replace(how, '')));
  const opensWithRefusal = prose
    .flatMap((text) => text.split(CLAUSE_END))
    .map(plain)
    .some((clause) => clause.search(REVERSES) === 0 && clause.search(UNTICKS) !== 0);
  const leadsToList = prose.some((text) =>
    REVERSES.test(plain(/[^.]{0,60}[:：]\s*$/.exec(text)?.[0] ?? '')),
  );
  const explained = prose
    .flatMap((text) => text.split(SENTENCE_END))
    .map(plain)
    .filter((sentence) => STATE.test(sentence) && !OFF.test(sentence))
    .map(meaningBy);
  return [
    ...(['allows', 'refuses'] as const).filter((own) => explained.some((said) => said !== own)),
    ...(instructs(TICKS) || opensWithRefusal || leadsToList ? (['allows'] as const) : []),
    ...(instructs(UNTICKS) ? (['refuses'] as const) : []),
  ];
}

/**
 * The state in which each of a dialog's switches refuses, or `null` unless all are understood and
 * can be put in it. `prose` is the dialog's text, without its buttons.
 */
export function refusingStates(switches: Switch[], prose: string[]): boolean[] | null {
  const meanings = switches.map(meaningOf);
  const ownNames = switches.flatMap(({ texts }, at) =>
    meanings[at] === 'refuses' ? texts.filter((text) => clausesOf([text]).some(optsOut)) : [],
  );
  const otherProse = prose.map((text) =>
    ownNames.includes(text)
      ? text
          .split(CLAUSE_END)
          .filter((clause) => !optsOut(clause))
          .join('.')
      : text,
  );
  const doubts = ['unknown', ...doubtsIn(otherProse)];
  const states = switches.map(({ isOn }, at) =>
    meanings[at] === 'essential' ? isOn : meanings[at] === 'refuses',
  );
  const saysLegitimate = (texts: string[]): boolean =>
    texts.some((text) => LEGITIMATE.test(normalise(text)));
  const isCertain =
    meanings.some((meaning) => meaning !== 'essential') &&
    !meanings.some((meaning) => doubts.includes(meaning)) &&
    switches.every(({ isOn, isLocked }, at) => !isLocked || isOn === states[at]) &&
    // Otherwise its switches are somewhere that has not been drawn.
    (!saysLegitimate(prose) ||
      switches.some(({ texts }) => saysLegitimate(clausesOf(texts).slice(0, 2))));
  return isCertain ? states : null;
}
