import { transpose, type Grey } from '../../src/engine/pixels/grey';
import { isLargeEnoughForText } from '../../src/engine/pixels/limits';
import { fiveSetsOf, pixelMapOf } from '../../src/engine/pixels/pixel-map';
import { tilesOf, type Tile } from '../../src/engine/pixels/text-picture';
import type { Box } from '../../src/engine/snapshot/layout';
import { unpack } from '../../src/features/pictures/sample-picture';
import type { ReadText } from './draw/in-page';
import { SCRIPTS, type ScriptName } from './draw/scripts';
import type { Row } from './fit-mlp';
import type { Studio } from './studio';
import type { StyledPicture } from './styled-pictures';

export interface Example {
  /** `extra` is no text, and is for training only. */
  kind: 'text' | 'styled' | 'extra';
  /** Its script, or its site. */
  group: string;
  /** Of the whole picture. */
  fiveSets: number[];
  /** As it stands, and transposed. */
  tiles: Tile[][];
  rows: Row[];
}

export const SCRIPT_NAMES = Object.keys(SCRIPTS) as ScriptName[];
const TEXTS_PER_SCRIPT = 120;
const GRAPHICS_PER_SCRIPT = 50;
/** A tile with less of it in a column is not trained on. */
const MIN_COVER = 0.7;

function exampleOf(kind: Example['kind'], group: string, grey: Grey): Example {
  const tiles = [tilesOf(grey), tilesOf(transpose(grey))];
  const rows = tiles.flat().map(({ attributes }) => ({ attributes, isText: false }));
  return { kind, group, fiveSets: fiveSetsOf(pixelMapOf(grey, 'rarer')), tiles, rows };
}

function overlap(from: number, length: number, otherFrom: number, otherLength: number): number {
  return Math.max(0, Math.min(from + length, otherFrom + otherLength) - Math.max(from, otherFrom));
}

function textExampleOf(
  script: string,
  { sample, width, height, columns, isVertical }: ReadText,
): Example {
  const example = exampleOf('text', script, unpack(sample));
  const scale = sample.width / width;
  const top = (sample.height - scale * height) / 2;
  function isInColumns(box: Box): boolean {
    const [x, y] = isVertical ? [box.y, box.x] : [box.x, box.y];
    const areas = columns.map(
      (column) =>
        overlap(x, box.width, scale * column.x, scale * column.width) *
        overlap(y, box.height, top + scale * column.y, scale * column.height),
    );
    return areas.reduce((sum, area) => sum + area) >= MIN_COVER * box.width * box.height;
  }
  const rows = example.tiles[Number(isVertical)]
    .filter(({ box }) => isInColumns(box))
    .map(({ attributes }) => ({ attributes, isText: true }));
  return { ...example, rows };
}

/** Other pictures get scan noise too, or the MLP would learn the noise. */
export async function makeExamples(studio: Studio, pictures: StyledPicture[]): Promise<Example[]> {
  const examples: Example[] = [];
  for (const script of SCRIPT_NAMES) {
    const { fonts } = SCRIPTS[script];
    for (let count = 0; count < TEXTS_PER_SCRIPT; count++) {
      const font = fonts[count % fonts.length];
      examples.push(
        textExampleOf(script, await studio('readText', script, font, examples.length, 'text')),
      );
    }
    for (let count = 0; count < GRAPHICS_PER_SCRIPT; count++) {
      const { sample } = await studio('readGraphic', script, examples.length);
      examples.push(exampleOf('extra', script, unpack(sample)));
    }
  }
  for (const { address, site } of pictures) {
    const read = await studio('readPicture', address, 'text');
    if (!read || !isLargeEnoughForText(read)) continue;
    examples.push(exampleOf('styled', site, unpack(read.sample)));
    if (examples.length % 3 > 0) continue;
    const { sample } = await studio('readScanned', address, examples.length);
    examples.push(exampleOf('extra', site, unpack(sample)));
  }
  return examples;
}
