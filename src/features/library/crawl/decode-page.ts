import { detect } from 'chardet';
import { getEncoding } from 'encoding-sniffer/sniffer';

const SAMPLE_BYTES = 200_000;

/** Browsers guess at a page that declares nothing. The sniffer does not, and `chardet` can mistake UTF-8 with few accents. */
function guessEncoding(bytes: Uint8Array): string {
  const isUtf8 = new TextEncoder().encode(new TextDecoder().decode(bytes)).length === bytes.length;
  return isUtf8 ? 'utf-8' : (detect(bytes.subarray(0, SAMPLE_BYTES)) ?? 'windows-1252');
}

/** By byte order mark, then header, then a `meta` element anywhere in it. */
export function decodePage(bytes: Uint8Array, contentType: string): string {
  const encoding = getEncoding(bytes, {
    transportLayerEncodingLabel: /charset\s*=\s*["']?([^\s;"']+)/i.exec(contentType)?.[1],
    maxBytes: bytes.length,
    defaultEncoding: guessEncoding(bytes),
  });
  return new TextDecoder(encoding).decode(bytes);
}
