import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  decodeCalmModel,
  WEIGHTS_FILE,
  type CalmModel,
  type CalmModelFile,
  type Forests,
  type LinearModels,
} from '../../src/engine/calm/model';
import type { Encoded } from '../../src/engine/model/model';
import { PROJECT_ROOT } from '../browser/extension';
import { WORK_FOLDER } from '../train/python';

/** Those that ship, or those that training leaves for a fold that they have not seen. */
function filesOf(heldOut?: number): [forests: string, weights: string] {
  return heldOut === undefined
    ? [
        join(PROJECT_ROOT, 'src/engine/calm/forests.json'),
        join(PROJECT_ROOT, 'public', WEIGHTS_FILE),
      ]
    : [join(WORK_FOLDER, `calm-${heldOut}.json`), join(WORK_FOLDER, `calm-${heldOut}.bin`)];
}

export function writeModel(
  linear: LinearModels,
  forests: Encoded<Forests>,
  features: string[],
  heldOut?: number,
): void {
  const { pitch, words, lines, markup } = linear;
  const scales = {
    pitch: pitch.scale,
    words: words.scale,
    lines: lines.scale,
    markup: markup.scale,
  };
  const file: CalmModelFile = { features, scales, ...forests };
  const [json, binary] = filesOf(heldOut);
  writeFileSync(json, `${JSON.stringify(file)}\n`);
  writeFileSync(
    binary,
    Buffer.concat(
      [pitch, words, lines, markup].map(({ weights }) => new Uint8Array(weights.buffer)),
    ),
  );
}

export function readModel(heldOut?: number): CalmModel {
  const [json, binary] = filesOf(heldOut);
  return decodeCalmModel(
    JSON.parse(readFileSync(json, 'utf8')) as CalmModelFile,
    new Int8Array(readFileSync(binary)),
  );
}
