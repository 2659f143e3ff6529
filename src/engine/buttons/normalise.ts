/** Apostrophes, invisible characters, and Arabic's optional marks. */
const SILENT = /['’‘`´\u0640\p{Cf}]|[\u064b-\u0652]|\p{Variation_Selector}/gu;
const CROSS = /[×✕✖✗✘╳⨉⨯❌🗙]/gu;
const SEPARATORS = /[^\p{L}\p{M}\p{N}\p{Sc}]+/gu;

/** Lower-case words with one space between them. A cross is "x", and only counts alone. */
export function normalise(label: string): string {
  return label
    .replace(SILENT, '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(CROSS, ' x ')
    .replace(SEPARATORS, ' ')
    .trim()
    .replace(/^x | x$/g, '');
}
