import { getEncoding } from 'encoding-sniffer/sniffer';

/** Only the byte order mark counts: a `meta` element further on is a saved page's. */
const MARK_BYTES = 3;
const NOT_TEXT = 'The file is not text in UTF-8, or in UTF-16 with a byte order mark.';

/** Reads JSON as editors save it. */
export function decodeJson(bytes: Uint8Array): unknown {
  const encoding = getEncoding(bytes, { maxBytes: MARK_BYTES, defaultEncoding: 'utf-8' });
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error(NOT_TEXT);
  }
  if (text.includes('\0')) throw new Error(NOT_TEXT);
  if (text.trim() === '') throw new Error('The file is empty.');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`The file is not valid JSON: ${(error as Error).message}`, { cause: error });
  }
}
