import { detect } from 'chardet';
import sniff from 'html-encoding-sniffer';

const UNDECLARED = 'undeclared';
const SAMPLE_BYTES = 200_000;

function decodeUndeclared(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // The bytes are not UTF-8, so guess from their statistics, as browsers do.
    return new TextDecoder(detect(bytes.subarray(0, SAMPLE_BYTES)) ?? 'windows-1252').decode(bytes);
  }
}

/** By byte order mark, then header, then `meta` element. */
export function decodePage(bytes: Uint8Array, contentType: string): string {
  const encoding = sniff(bytes, {
    transportLayerEncodingLabel: /charset\s*=\s*["']?([^\s;"']+)/i.exec(contentType)?.[1],
    defaultEncoding: UNDECLARED,
  });
  return encoding === UNDECLARED
    ? decodeUndeclared(bytes)
    : new TextDecoder(encoding).decode(bytes);
}
