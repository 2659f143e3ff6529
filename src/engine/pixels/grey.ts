import type { Box, Size } from '../snapshot/layout';

/** A byte for each pixel, row by row. 0 is black. */
export interface Grey extends Size {
  data: Uint8Array;
}

/** A picture, scaled down. */
export interface Sample extends Grey {
  /** Its mean red and mean blue, less its mean grey. */
  tint: [number, number];
}

const luminance = (red: number, green: number, blue: number): number =>
  0.299 * red + 0.587 * green + 0.114 * blue;

/** White, unless all that is drawn is so light that it must be meant for a dark page. */
function backdropOf(rgba: Uint8ClampedArray): number {
  for (let at = 0; at < rgba.length; at += 4)
    if (rgba[at + 3] > 127 && luminance(rgba[at], rgba[at + 1], rgba[at + 2]) < 225) return 255;
  return 0;
}

export function sampleOf(rgba: Uint8ClampedArray, { width, height }: Size): Sample {
  const data = new Uint8Array(width * height);
  const backdrop = backdropOf(rgba);
  let [red, blue] = [0, 0];
  for (let pixel = 0, at = 0; pixel < data.length; pixel++, at += 4) {
    const opacity = rgba[at + 3] / 255;
    const grey = luminance(rgba[at], rgba[at + 1], rgba[at + 2]);
    data[pixel] = backdrop + opacity * (grey - backdrop) + 0.5;
    red += opacity * (rgba[at] - grey);
    blue += opacity * (rgba[at + 2] - grey);
  }
  return { width, height, data, tint: [red / data.length, blue / data.length] };
}

export function crop(grey: Grey, { x, y, width, height }: Box): Grey {
  const data = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    const from = (y + row) * grey.width + x;
    data.set(grey.data.subarray(from, from + width), row * width);
  }
  return { width, height, data };
}

export function transpose({ width, height, data }: Grey): Grey {
  const turned = new Uint8Array(data.length);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) turned[x * height + y] = data[y * width + x];
  return { width: height, height: width, data: turned };
}

/** The mean of each cell, row by row. A pixel on a border is shared, so the picture's size does not matter. */
export function gridOf({ width, height, data }: Grey, columns: number, rows: number): number[] {
  const means: number[] = [];
  const [cellWidth, cellHeight] = [width / columns, height / rows];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const [left, top] = [column * cellWidth, row * cellHeight];
      const [right, bottom] = [
        Math.min(width, left + cellWidth),
        Math.min(height, top + cellHeight),
      ];
      let sum = 0;
      for (let y = Math.floor(top); y < bottom; y++) {
        let line = 0;
        for (let x = Math.floor(left); x < right; x++)
          line += data[y * width + x] * (Math.min(x + 1, right) - Math.max(x, left));
        sum += line * (Math.min(y + 1, bottom) - Math.max(y, top));
      }
      means.push(sum / (cellWidth * cellHeight));
    }
  }
  return means;
}
