import type { Box } from '../../../src/engine/snapshot/layout';
import { newCanvas, type Pen } from './canvas';
import type { Dice } from './dice';
import { makeWord, type Script } from './scripts';

/** Stands in for a photograph. */
export function drawBlots(pen: Pen, { x, y, width, height }: Box, dice: Dice): void {
  pen.save();
  pen.beginPath();
  pen.rect(x, y, width, height);
  pen.clip();
  for (let blot = 0; blot < 80; blot++) {
    const reach = (): number => (dice.next() * Math.max(width, height)) / (1 + blot / 3);
    pen.fillStyle = dice.colour(10, 90);
    pen.beginPath();
    pen.ellipse(
      x + dice.next() * width,
      y + dice.next() * height,
      reach(),
      reach(),
      dice.next(),
      0,
      7,
    );
    pen.fill();
  }
  pen.restore();
}

/** Stripes, bar charts, grids, windows and dots: as even as lines of text. */
function drawLattice(pen: Pen, dice: Dice): void {
  const { width, height } = pen.canvas;
  const pitch = dice.between(6, 50);
  const step = dice.chance(0.35) ? width : pitch * dice.between(0.4, 3);
  const [across, down] = [dice.between(0.2, 1), dice.between(0.1, 0.9)];
  const [unevenness, presence] = [dice.pick([0, 0, 0.8]), dice.pick([1, 1, 0.7])];
  const isRound = step < width && dice.chance(0.3);
  for (let y = 0; y < height; y += pitch) {
    for (let x = 0; x < width; x += step) {
      if (!dice.chance(presence)) continue;
      pen.beginPath();
      pen.roundRect(
        x,
        y,
        step * across * (1 - unevenness * dice.next()),
        pitch * down,
        isRound ? pitch : 0,
      );
      pen.fill();
    }
  }
}

/** Something that is not running text, though it has even rows or a few large words. */
export function drawGraphic(script: Script, dice: Dice): Pen {
  const size = { width: dice.whole(300, 720), height: dice.whole(130, 500) };
  const [light, dark] = [dice.colour(75, 100), dice.colour(0, 40)];
  const [paper, ink] = dice.chance(0.7) ? [light, dark] : [dark, light];
  const pen = newCanvas(size, paper);
  pen.fillStyle = ink;
  if (dice.chance(0.7)) {
    drawLattice(pen, dice);
    return pen;
  }
  if (dice.chance(0.5)) drawBlots(pen, { x: 0, y: 0, ...size }, dice);
  const letter = dice.between(45, 90);
  pen.font = `bold ${letter}px "${dice.pick(script.fonts)}"`;
  for (let line = dice.whole(1, 3); line > 0; line--)
    pen.fillText(`${makeWord(script, dice)} ${makeWord(script, dice)}`, 20, 1.2 * letter * line);
  return pen;
}
