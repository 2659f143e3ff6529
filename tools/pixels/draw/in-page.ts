import type { Box, Size } from '../../../src/engine/snapshot/layout';
import { pack, samplePicture } from '../../../src/features/pictures/sample-picture';
import type { PackedSample, Purpose } from '../../../src/protocol/picture-messages';
import { compress, newCanvas, scan } from './canvas';
import { Dice } from './dice';
import { drawGraphic } from './graphic';
import { SCRIPTS, type ScriptName } from './scripts';
import { drawText } from './text';

/** How a copy differs from its original. */
export interface Copying {
  scale: number;
  type: string;
  quality: number;
}

/** What the product would read of a picture. */
export interface Read extends Size {
  sample: PackedSample;
}

export interface ReadText extends Read {
  columns: Box[];
  isVertical: boolean;
}

function read(source: ImageBitmap | OffscreenCanvas, purpose: Purpose): Read {
  const { width, height } = source;
  return {
    width,
    height,
    sample: pack(samplePicture(source, { width, height }, purpose)),
  };
}

async function decode(address: string): Promise<ImageBitmap> {
  return createImageBitmap(await (await fetch(address)).blob());
}

/** A font is missing if text in it is as wide as in either fallback. */
export function findMissingFonts(): string[] {
  const pen = newCanvas({ width: 1, height: 1 }, 'white');
  const widthIn = (family: string, text: string): number => {
    pen.font = `40px ${family}`;
    return pen.measureText(text).width;
  };
  return Object.values(SCRIPTS).flatMap(({ fonts, onsets }) => {
    const text = `${onsets.join(' ')} 0123`;
    return fonts.filter((font) =>
      ['monospace', 'serif'].every(
        (other) => widthIn(`"${font}", ${other}`, text) === widthIn(other, text),
      ),
    );
  });
}

/** One in four is left as it was rendered. */
export async function readText(
  script: ScriptName,
  font: string,
  seed: number,
  purpose: Purpose,
): Promise<ReadText> {
  const dice = new Dice(seed);
  const { pen, paper, columns, isVertical } = drawText(SCRIPTS[script], font, dice);
  const picture = dice.chance(0.25) ? pen.canvas : await scan(pen.canvas, paper, dice);
  return { ...read(picture, purpose), columns, isVertical };
}

export async function readGraphic(script: ScriptName, seed: number): Promise<Read> {
  const dice = new Dice(seed);
  const { canvas } = drawGraphic(SCRIPTS[script], dice);
  return read(dice.chance(0.5) ? canvas : await scan(canvas, 'white', dice), 'text');
}

/** `null` if it cannot be decoded. */
export function readPicture(address: string, purpose: Purpose): Promise<Read | null> {
  return decode(address).then(
    (picture) => read(picture, purpose),
    () => null,
  );
}

export async function readScanned(address: string, seed: number): Promise<Read> {
  const picture = await decode(address);
  const resizeWidth = Math.min(picture.width, 1000);
  const smaller = await createImageBitmap(picture, { resizeWidth, resizeQuality: 'medium' });
  return read(await scan(smaller, 'white', new Dice(seed)), 'text');
}

export async function readCopies(address: string, copyings: Copying[]): Promise<Read[]> {
  const picture = await decode(address);
  const copies: Read[] = [];
  for (const { scale, type, quality } of copyings) {
    const size = { width: scale * picture.width, height: scale * picture.height };
    const pen = newCanvas(size, type === 'image/jpeg' ? 'white' : 'transparent');
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(picture, 0, 0, pen.canvas.width, pen.canvas.height);
    copies.push(read(await compress(pen, type, quality), 'match'));
  }
  return copies;
}

/** Cut to its ink. */
export function readWord(word: string, font: string): Read {
  const ruler = newCanvas({ width: 1, height: 1 }, 'white');
  ruler.font = `48px "${font}"`;
  const box = ruler.measureText(word);
  const pen = newCanvas(
    {
      width: box.actualBoundingBoxLeft + box.actualBoundingBoxRight,
      height: box.actualBoundingBoxAscent + box.actualBoundingBoxDescent,
    },
    'white',
  );
  pen.font = ruler.font;
  pen.fillStyle = 'black';
  pen.fillText(word, box.actualBoundingBoxLeft, box.actualBoundingBoxAscent);
  return read(pen.canvas, 'text');
}
