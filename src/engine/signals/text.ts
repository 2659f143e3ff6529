/** Per text run. */
export interface TextCounts {
  words: Float32Array;
  /** Sentence ends. */
  stops: Int32Array;
}

// Unspaced scripts count by character, scaled so that a sentence weighs as it would in English.
const HAN_OR_KANA_WORDS = 0.6;
const THAI_WORDS = 0.2;

function isStop(code: number): boolean {
  return (
    code === 46 ||
    code === 33 ||
    code === 63 ||
    code === 0x3002 ||
    code === 0xff01 ||
    code === 0xff1f ||
    code === 0x964 ||
    code === 0x61f
  );
}

function countRun(text: string, run: number, counts: TextCounts): void {
  let words = 0;
  let stops = 0;
  let inWord = false;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if ((code >= 97 && code <= 122) || (code >= 65 && code <= 90) || (code >= 48 && code <= 57)) {
      if (!inWord) words++;
      inWord = true;
    } else if (code === 32) {
      inWord = false;
    } else if (isStop(code)) {
      if (index + 1 === text.length || code > 127 || text.charCodeAt(index + 1) <= 32) stops++;
      inWord = false;
    } else if (
      code < 0xc0 ||
      (code >= 0x2000 && code < 0x3040) ||
      (code >= 0xd800 && code < 0xfb50) ||
      code >= 0xff00
    ) {
      inWord = false;
    } else if (code >= 0x3040 && code < 0xa000) {
      words += HAN_OR_KANA_WORDS;
      inWord = false;
    } else if (code >= 0xe00 && code < 0xf00) {
      words += THAI_WORDS;
      inWord = false;
    } else {
      if (!inWord) words++;
      inWord = true;
    }
  }
  counts.words[run] = words;
  counts.stops[run] = stops;
}

export function countText(runs: string[]): TextCounts {
  const counts: TextCounts = {
    words: new Float32Array(runs.length),
    stops: new Int32Array(runs.length),
  };
  for (let run = 0; run < runs.length; run++) countRun(runs[run], run, counts);
  return counts;
}
