import { transpose, type Grey } from './grey';
import { findLines, type Lines } from './lines';
import type { PixelMap } from './pixel-map';

const LONG_RUN = 24;

/** Of the horizontal runs of ink: how many, how long, and how much ink is in rules and solids. */
function runAttributes({ width, height, data }: Grey): number[] {
  let [runs, ink, squares, longInk] = [0, 0, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0, length = 0; x <= width; x++) {
      if (x < width && data[y * width + x]) length++;
      else if (length > 0) {
        runs++;
        ink += length;
        squares += length * length;
        if (length >= LONG_RUN) longInk += length;
        length = 0;
      }
    }
  }
  const mean = ink / (runs || 1);
  return [
    Math.sqrt(runs / data.length),
    Math.log1p(mean),
    Math.log1p(squares / (ink * mean || 1)),
    longInk / (ink || 1),
  ];
}

function lineAttributes({ pitch, peak, trough, variation, blankShare, count }: Lines): number[] {
  return [Math.log(pitch), peak, trough, Math.log1p(variation), blankShare, Math.log1p(count)];
}

/** How much the ink repeats `distance` pixels on. Lines of text differ, and a fence or a grid does not. */
function repetitionAt({ data }: Grey, distance: number): number {
  let [both, ink] = [0, 0];
  for (let at = distance; at < data.length; at++) {
    both += data[at] & data[at - distance];
    ink += data[at];
  }
  return both / (ink || 1);
}

/** Paper is smooth away from the ink, and a photograph is not. */
function toneAttributes(
  { width, data }: Grey,
  { data: ink, contrast, separation }: PixelMap,
): number[] {
  let [steps, paperSteps, paper] = [0, 0, 0];
  for (let at = width; at < data.length; at++) {
    const step = Math.abs(data[at] - data[at - 1]) + Math.abs(data[at] - data[at - width]);
    steps += step;
    if (ink[at] | ink[at - 1] | ink[at - width]) continue;
    paperSteps += step;
    paper++;
  }
  return [
    contrast / 255,
    separation,
    Math.sqrt(steps / data.length / contrast),
    Math.sqrt(paperSteps / (paper || 1) / contrast),
  ];
}

/** What the five sets miss of running text: its strokes, and its even lines that never repeat. */
export function finerAttributesOf(grey: Grey, map: PixelMap, lines: Lines): number[] {
  const turned = transpose(map);
  const columns = findLines(turned);
  return [
    ...toneAttributes(grey, map),
    ...runAttributes(map),
    ...runAttributes(turned),
    ...lineAttributes(lines),
    ...lineAttributes(columns),
    repetitionAt(map, lines.pitch * map.width),
    repetitionAt(map, columns.pitch),
    repetitionAt(map, map.width + 1),
  ];
}
