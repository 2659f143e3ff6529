/**
 * JSON starts with an ASCII character, so its zero byte gives UTF-16 away even with no byte order mark.
 * Version 0.1.0 reads such files, and a decoder that goes by the mark alone would not.
 */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

/** Reads JSON as editors save it: UTF-8 or UTF-16, with or without a byte order mark. */
export function decodeJson(bytes: Uint8Array): unknown {
  let text: string;
  try {
    text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new Error('The file is not text in UTF-8 or UTF-16.');
  }
  if (text.trim() === '') throw new Error('The file is empty.');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`The file is not valid JSON: ${(error as Error).message}`, { cause: error });
  }
}
