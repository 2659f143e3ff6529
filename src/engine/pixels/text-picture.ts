import type { Box } from '../snapshot/layout';
import { crop, transpose, type Grey } from './grey';
import { findLines } from './lines';
import { activationsOf, probabilityFrom, type Mlp } from './mlp';
import { fiveSetsOf, pixelMapOf } from './pixel-map';
import { finerAttributesOf } from './text-attributes';

export interface Tile {
  box: Box;
  /** The five sets, then the finer attributes. */
  attributes: number[];
  /** How many it would hold if it were text. */
  words: number;
}

const TILE = 128;
const MIN_CONTRAST = 16;
/** The area of a word, in squares of the line pitch. */
const WORD_AREA = 2.2;
/** Of the tiles that are not blank. The rest can be headlines and photographs. */
const MIN_TEXT_SHARE = 0.35;
/** A slogan is not running text. */
const MIN_WORDS = 20;

/** Tiles overlap, so that they cover the length exactly. */
function startsAlong(length: number): number[] {
  const count = Math.ceil(length / TILE);
  return Array.from({ length: count }, (_, place) =>
    Math.round((place * (length - TILE)) / (count - 1 || 1)),
  );
}

/** Each tile gets its own threshold, which copes with uneven light and with columns out of step. */
export function tilesOf(grey: Grey): Tile[] {
  const size = { width: Math.min(TILE, grey.width), height: Math.min(TILE, grey.height) };
  const boxes = startsAlong(grey.height).flatMap((y) =>
    startsAlong(grey.width).map((x) => ({ x, y, ...size })),
  );
  return boxes.flatMap((box) => {
    const tile = crop(grey, box);
    const map = pixelMapOf(tile, 'rarer');
    if (map.contrast < MIN_CONTRAST) return [];
    const lines = findLines(map);
    return {
      box,
      attributes: [...fiveSetsOf(map), ...finerAttributesOf(tile, map, lines)],
      words: grey.data.length / boxes.length / (WORD_AREA * lines.pitch ** 2),
    };
  });
}

/** 0 unless enough of the tiles are text. */
export function wordsInTiles(tiles: Tile[], mlp: Mlp): number {
  const text = tiles.filter(
    ({ attributes }) => probabilityFrom(mlp, activationsOf(mlp, attributes)) >= 0.5,
  );
  const words = Math.round(text.reduce((sum, tile) => sum + tile.words, 0));
  return text.length >= MIN_TEXT_SHARE * tiles.length && words >= MIN_WORDS ? words : 0;
}

/** Roughly how many words of running text a picture holds, in lines or in columns; 0 for a photograph or graphic. */
export function wordsInPicture(grey: Grey, mlp: Mlp): number {
  return wordsInTiles(tilesOf(grey), mlp) || wordsInTiles(tilesOf(transpose(grey)), mlp);
}
