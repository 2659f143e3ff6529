import { ResultType, Sniffer } from 'encoding-sniffer/sniffer';

/** By byte order mark, then header, then a `meta` element anywhere in it. A page that declares nothing must be UTF-8. */
export function decodePage(bytes: Uint8Array, contentType: string): string {
  const sniffer = new Sniffer({
    transportLayerEncodingLabel: /charset\s*=\s*["']?([^\s;"']+)/i.exec(contentType)?.[1],
    maxBytes: bytes.length,
    defaultEncoding: 'utf-8',
  });
  sniffer.write(bytes);
  const isDeclared = sniffer.resultType !== ResultType.DEFAULT;
  try {
    return new TextDecoder(sniffer.encoding, { fatal: !isDeclared }).decode(bytes);
  } catch (error) {
    const cause = isDeclared
      ? 'It declares an encoding that browsers do not read.'
      : 'It declares no encoding, and is not UTF-8. Open it and save it from its own tab.';
    throw new Error(cause, { cause: error });
  }
}
