import { Trait } from '../snapshot/traits';
import { ofCount, ofShare } from './bytes';
import type { Reading } from './reading';

/** What a leaf looks like in any language: dates have digits, labels end in colons, teasers trail off. */
export const SHAPE_FEATURES = [
  'shape:digits',
  'shape:capitals',
  'shape:ending',
  'shape:headingLevel',
  'shape:addressLength',
  'shape:leavesSite',
];

const SAMPLE_LENGTH = 60;
const ENDINGS = [/[.!。！][\s"'”’»)]*$/, /[?？]\s*$/, /[:：]\s*$/, /(?:…|\.\.\.|[»›>→])[\s\]]*$/];

export function describeShapes({
  page,
  leaves,
}: Reading): (leaf: number, row: Uint8Array, at: number) => void {
  const host = /\/\/(?:www\.)?([^/]*)/.exec(page.meta.url)?.[1] ?? '';
  const [firstRun, lastRun] = [new Int32Array(leaves.count), new Int32Array(leaves.count)];
  for (let run = 0, back = page.runs.length - 1; back >= 0; run++, back--) {
    lastRun[leaves.ofRun[run]] = run;
    firstRun[leaves.ofRun[back]] = back;
  }
  const [link, heading] = [new Int32Array(page.size), new Uint8Array(page.size)];
  for (let node = 1; node < page.size; node++) {
    const [up, traits] = [page.parent[node], page.traits[node]];
    link[node] = traits & Trait.Link ? node : link[up];
    heading[node] = traits & Trait.Heading ? Number(page.tag[node][1]) : heading[up];
  }
  return (leaf, row, at) => {
    const text = page.runs[firstRun[leaf]].trimStart();
    const length = Math.min(text.length, SAMPLE_LENGTH);
    let [digits, capitals] = [0, 0];
    for (let index = 0; index < length; index++) {
      const code = text.charCodeAt(index);
      if (code >= 48 && code <= 57) digits++;
      else if ((code >= 65 && code <= 90) || (code >= 0x391 && code <= 0x3a9)) capitals++;
      else if (code >= 0x410 && code <= 0x42f) capitals++;
    }
    const tail = page.runs[lastRun[leaf]].trimEnd().slice(-5);
    const owner = page.runParent[firstRun[leaf]];
    const address = page.address[link[owner]];
    row[at] = ofShare(digits, length);
    row[at + 1] = ofShare(capitals, length);
    row[at + 2] = 1 + ENDINGS.findLastIndex((ending) => ending.test(tail));
    row[at + 3] = heading[owner];
    row[at + 4] = ofCount(address.length - address.lastIndexOf('/', address.length - 2) - 1);
    row[at + 5] = Number(address.includes('//') && !address.includes(host));
  };
}
