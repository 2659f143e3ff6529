import type { Sample } from '../../../src/engine/pixels/grey';
import { isLargeEnoughToMatch, isSameShape } from '../../../src/engine/pixels/limits';
import { findAlike, lookOf, type Look } from '../../../src/engine/pixels/look';
import { distanceOf, fiveSetsOf, pixelMapOf } from '../../../src/engine/pixels/pixel-map';
import { unpack } from '../../../src/features/pictures/sample-picture';
import type { Copying, Read } from '../../pixels/draw/in-page';
import { SCRIPTS } from '../../pixels/draw/scripts';
import { SCRIPT_NAMES } from '../../pixels/examples';
import type { Studio } from '../../pixels/studio';
import type { StyledPicture } from '../../pixels/styled-pictures';
import { figure, printTable } from '../table';

interface Picture {
  id: number;
  aspect: number;
  sample: Sample;
}

const COPYINGS: Copying[] = [
  { scale: 0.5, type: 'image/jpeg', quality: 0.5 },
  { scale: 0.75, type: 'image/webp', quality: 0.6 },
  { scale: 1, type: 'image/jpeg', quality: 0.3 },
  { scale: 1.6, type: 'image/jpeg', quality: 0.8 },
];
const SCANS = 300;
const PAIRS = 10_000;

function pictureOf(id: number, { width, height, sample }: Read): Picture {
  return { id, aspect: width / height, sample: unpack(sample) };
}

function patternsOf(pictures: Picture[]): { id: number; look: Look }[] {
  return pictures.flatMap(({ id, sample, aspect }) => {
    const look = lookOf(sample, aspect);
    return look ? { id, look } : [];
  });
}

/** The matches with a picture's own original, and with the others. */
function match(originals: Picture[], copies: Picture[]): [number, number] {
  const patterns = patternsOf(originals);
  const matches = copies.flatMap(({ id, sample, aspect }) =>
    findAlike(sample, aspect, patterns).map((pattern) => pattern.id === id),
  );
  const own = matches.filter(Boolean).length;
  return [own, matches.length - own];
}

/** With the loosest threshold that keeps to one false match in 10,000 of these very pairs. */
function matchByFiveSets(originals: Picture[], copies: Picture[]): [number, number] {
  const describe = (picture: Picture): Picture & { sets: number[] } => ({
    ...picture,
    sets: fiveSetsOf(pixelMapOf(picture.sample, 'darker')),
  });
  const [own, other]: number[][] = [[], []];
  const bases = originals.map(describe);
  for (const copy of copies.map(describe))
    for (const base of bases)
      if (isSameShape(copy.aspect, base.aspect))
        (copy.id === base.id ? own : other).push(distanceOf(copy.sets, base.sets));
  const allowed = Math.floor((copies.length * (originals.length - 1)) / PAIRS);
  const threshold = other.toSorted((a, b) => a - b)[allowed] ?? Infinity;
  const within = (distances: number[]): number => distances.filter((far) => far < threshold).length;
  return [within(own), within(other)];
}

/** Pages of text are the pictures that look most alike, and the worst to lose. */
async function printScans(studio: Studio): Promise<void> {
  const scans: Picture[] = [];
  for (let id = 0; id < SCANS; id++) {
    const script = SCRIPT_NAMES[id % SCRIPT_NAMES.length];
    const read = await studio('readText', script, SCRIPTS[script].fonts[0], id, 'match');
    scans.push({ ...pictureOf(id, read), aspect: 1 });
  }
  const [, mistakes] = match(scans, scans);
  console.log(
    `\n${SCANS} pictures of text, all taken as square: ${mistakes} false matches in ${SCANS * (SCANS - 1)} pairs.`,
  );
}

function printScores(name: string, originals: Picture[], copies: Picture[]): void {
  const pairs = copies.length * (originals.length - 1);
  const results = {
    'Five sets': matchByFiveSets(originals, copies),
    'With the finer attributes': match(originals, copies),
  };
  printTable(
    `${name}: ${copies.length} copies of ${originals.length} pictures, in ${pairs} other pairs. ${originals.length - patternsOf(originals).length} pictures are too plain to be stored, and count as missed`,
    ['Attributes', 'Recall', 'False matches', 'In 10,000 pairs'],
    Object.entries(results).map(([attributes, [found, mistakes]]) => [
      attributes,
      figure(found / copies.length),
      String(mistakes),
      figure((PAIRS * mistakes) / pairs, 2),
    ]),
  );
}

export async function printMatching(studio: Studio, pictures: StyledPicture[]): Promise<void> {
  const [originals, copies]: Picture[][] = [[], []];
  for (const [id, { address }] of pictures.entries()) {
    const read = await studio('readPicture', address, 'match');
    // Its smallest copy must still be one that the product reads.
    if (!read || !isLargeEnoughToMatch({ width: read.width / 2, height: read.height / 2 }))
      continue;
    originals.push(pictureOf(id, read));
    for (const copy of await studio('readCopies', address, COPYINGS))
      copies.push(pictureOf(id, copy));
  }
  const isImg = ({ id }: Picture): boolean => pictures[id].isImg;
  printScores('In <img>, which Winnow reads', originals.filter(isImg), copies.filter(isImg));
  printScores('With CSS backgrounds too', originals, copies);
  await printScans(studio);
}
