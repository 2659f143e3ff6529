import type { Box } from '../../../src/engine/snapshot/layout';
import { newCanvas, type Pen } from './canvas';
import type { Dice } from './dice';
import { drawBlots } from './graphic';
import { makeWord, type Script } from './scripts';

export interface TextPage {
  pen: Pen;
  paper: string;
  /** Where the running text is. */
  columns: Box[];
  /** It is written downwards, as Han can be. */
  isVertical: boolean;
}

function fillLine(pen: Pen, script: Script, width: number, dice: Dice): string {
  for (let line = makeWord(script, dice); ;) {
    const longer = line + script.space + makeWord(script, dice);
    if (pen.measureText(longer).width > width) return line;
    line = longer;
  }
}

function writeLines(pen: Pen, script: Script, box: Box, pitch: number, dice: Dice): void {
  const [isJustified, gap] = [dice.chance(0.5), dice.pick([0, 0, 0.5, 1]) * pitch];
  pen.textAlign = dice.pick(['left', 'left', 'left', 'right', 'center']);
  const x = box.x + box.width * ({ right: 1, center: 0.5 }[pen.textAlign as string] ?? 0);
  for (let y = box.y + 0.75 * pitch; y < box.y + box.height; y += pitch) {
    const endsParagraph = dice.chance(0.14);
    const line = fillLine(
      pen,
      script,
      box.width * (endsParagraph ? dice.between(0.2, 0.9) : 1),
      dice,
    );
    const spaces = line.split(' ').length - 1;
    if (isJustified && !endsParagraph && spaces > 0)
      pen.wordSpacing = `${(box.width - pen.measureText(line).width) / spaces}px`;
    pen.fillText(line, x, y);
    pen.wordSpacing = '0px';
    if (endsParagraph) y += gap;
  }
}

function writeDownwards(
  pen: Pen,
  script: Script,
  box: Box,
  [letter, pitch]: number[],
  dice: Dice,
): void {
  for (let x = box.x; x + letter < box.x + box.width; x += pitch) {
    const end = box.y + box.height * (dice.chance(0.14) ? dice.next() : 1);
    for (let y = box.y + letter; y < end; y += 1.05 * letter)
      pen.fillText(dice.pick(script.onsets), x, y);
  }
}

/** A page, clipping or paragraph of made-up words, at times with a headline and a picture. */
export function drawText(script: Script, font: string, dice: Dice): TextPage {
  const width = Math.round(300 * 4.5 ** dice.next());
  const letter = Math.max(
    10,
    Math.min(width / 20, (width / 100) * 5 ** dice.next()),
    dice.between(9, 16),
  );
  const pitch = letter * dice.between(1.15, 1.8) * (font.includes('Nastaliq') ? 1.4 : 1);
  const height = Math.round(Math.max(9 * pitch, 140, width * dice.between(0.25, 1.5)));
  const isDark = dice.chance(0.12);
  const paper = isDark ? dice.colour(0, 25) : dice.colour(78, 100, 50);
  const pen = newCanvas({ width, height }, paper);
  pen.fillStyle = isDark ? dice.colour(80, 100) : dice.colour(0, 35);
  const margin = dice.between(0.01, 0.09) * Math.min(width, height);
  const body = { x: margin, y: margin, width: width - 2 * margin, height: height - 2 * margin };
  if (height > 16 * pitch && dice.chance(0.5)) {
    const headline = letter * dice.between(1.6, 3.5);
    pen.font = `bold ${headline}px "${font}"`;
    pen.fillText(fillLine(pen, script, body.width, dice), margin, margin + headline);
    body.y += 1.7 * headline;
    body.height -= 1.7 * headline;
  }
  pen.font = `${dice.chance(0.1) ? 'italic' : ''} ${dice.chance(0.2) ? 'bold' : ''} ${letter}px "${font}"`;
  const isVertical = script.space === '' && dice.chance(0.25);
  const count = isVertical
    ? 1
    : dice.whole(1, Math.max(1, Math.min(5, Math.floor(width / letter / 16))));
  const gutter = letter * dice.between(0.8, 2);
  const hasPicture = height > 20 * pitch && dice.chance(0.35);
  const pictured = hasPicture ? dice.whole(0, count - 1) : -1;
  const columns = Array.from({ length: count }, (_, place) => {
    const step = (body.width + gutter) / count;
    const column = { ...body, x: body.x + place * step, width: step - gutter };
    const taken = place === pictured ? body.height * dice.between(0.2, 0.4) : 0;
    if (taken > 0) drawBlots(pen, { ...column, height: taken }, dice);
    return { ...column, y: column.y + taken, height: column.height - taken };
  });
  for (const column of columns) {
    if (isVertical) writeDownwards(pen, script, column, [letter, pitch], dice);
    else writeLines(pen, script, column, pitch, dice);
  }
  return { pen, paper, columns, isVertical };
}
