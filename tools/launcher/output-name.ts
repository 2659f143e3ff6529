import { parse } from 'node:path';
import { unescape } from 'node:querystring';

const MAX_LENGTH = 60;

/** The stem of a page's output files: safe on any file system, and not one of `taken`. */
export function outputName(address: string, taken: string[]): string {
  const { protocol, hostname, pathname } = new URL(address);
  const { dir, name } = parse(unescape(pathname));
  const source = protocol === 'file:' ? name : `${hostname}/${dir}/${name}`;
  const words = source.toLowerCase().match(/[\p{L}\p{M}\d]+/gu) ?? ['page'];
  const stem = Array.from(words.join('-')).slice(0, MAX_LENGTH).join('');
  let candidate = stem;
  for (let count = 2; taken.includes(candidate); count++) candidate = `${stem}-${count}`;
  return candidate;
}
