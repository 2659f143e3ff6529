import type { Dice } from './dice';

export interface Script {
  /** From Debian's `fonts-noto-core` and `fonts-noto-cjk`. */
  fonts: string[];
  /** A made-up word is a few syllables, each a letter from the first list and one or none from the second. */
  onsets: string[];
  vowels: string[];
  space: string;
}

function range(first: number, last: number): string[] {
  return Array.from({ length: last - first + 1 }, (_, at) => String.fromCodePoint(first + at));
}

const list = (letters: string): string[] => letters.split(' ');

export const SCRIPTS = {
  Latin: {
    fonts: ['Noto Sans', 'Noto Serif', 'Noto Sans Display', 'Noto Serif Display'],
    onsets: list('t t th n n s s r r h d l l c m f p g w b v k st pr ch T A M'),
    vowels: list('e e e a a o o i i u y ea ou er in'),
    space: ' ',
  },
  Devanagari: {
    fonts: ['Noto Sans Devanagari', 'Noto Serif Devanagari'],
    onsets: list('क क र र स न न त म ह प य ल व द ज ब ग श च थ भ प्र स्त क्ष अ इ'),
    vowels: list('ा ा ि ी े े ो ु ू ं ै'),
    space: ' ',
  },
  Tamil: {
    fonts: ['Noto Sans Tamil', 'Noto Serif Tamil', 'Noto Serif Tamil Slanted'],
    onsets: list('க க த த ப ம ர ல வ ன ட ய ச ள ற ந ண ழ'),
    vowels: list('் ் ் ு ு ி ி ா ை ெ ே ோ'),
    space: ' ',
  },
  Telugu: {
    fonts: ['Noto Sans Telugu', 'Noto Serif Telugu'],
    onsets: list('క న న ర ల త ప మ వ స ద చ గ య డ ట బ ప్ర న్న క్క స్త'),
    vowels: list('ా ి ి ు ు ం ే ో ె ీ'),
    space: ' ',
  },
  Arabic: {
    fonts: ['Noto Naskh Arabic', 'Noto Sans Arabic', 'Noto Kufi Arabic', 'Noto Nastaliq Urdu'],
    onsets: [...range(0x627, 0x63a), ...range(0x641, 0x648), ...list('ال ال م ن ل')],
    vowels: list('ا و ي ر ل'),
    space: ' ',
  },
  Han: {
    fonts: ['Noto Sans CJK SC', 'Noto Serif CJK SC'],
    // Random characters are far denser than the common ones.
    onsets: [
      ...Array.from(
        '的一是不了人我在有他这中大来上国个到说们为子和你地出道也时年得就那要下以生会自着去之过家学对可里后小心多天而能好都然日于起发成事只作当想看文无开手十用主行方又如前所本见经头面公同三已老从动两长',
      ),
      ...range(0x4e00, 0x9fa5).filter((_, at) => at % 300 === 0),
    ],
    vowels: [''],
    space: '',
  },
} satisfies Record<string, Script>;

export type ScriptName = keyof typeof SCRIPTS;

export function makeWord({ onsets, vowels, space }: Script, dice: Dice): string {
  const syllables = Array.from(
    { length: dice.whole(1, 4) },
    () => dice.pick(onsets) + (dice.chance(0.7) ? dice.pick(vowels) : ''),
  );
  const stop = dice.chance(0.12) ? dice.pick(space ? [',', '.'] : ['，', '。']) : '';
  return syllables.join('') + stop;
}
