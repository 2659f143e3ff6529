import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MIN_SCREEN_CHANCE } from '../../src/engine/calm/candidate';
import type { Forests } from '../../src/engine/calm/model';
import { BLOCK_ROLES } from '../../src/engine/calm/roles';
import { ofLogit } from '../../src/engine/model/bytes';
import type { Encoded } from '../../src/engine/model/model';
import { readJson, runPython, WORK_FOLDER } from '../train/python';
import type { Row } from './rows';

/** By the fold that was held out, and under `all` those that saw every fold. */
export function fitForests(rows: Row[], features: string[]): Record<string, Encoded<Forests>> {
  const matrix = new Uint8Array(rows.length * features.length);
  rows.forEach((row, at) => matrix.set(row.features, at * features.length));
  const facts = rows.flatMap(({ role, weight, fold, isSeen, isLayer }) => [
    role,
    weight,
    fold,
    Number(isSeen),
    Number(isLayer),
  ]);
  const minScreen = ofLogit(Math.log(MIN_SCREEN_CHANCE / (1 - MIN_SCREEN_CHANCE)));
  writeFileSync(join(WORK_FOLDER, 'calm-features'), matrix);
  writeFileSync(join(WORK_FOLDER, 'calm-rows'), Float32Array.from(facts));
  writeFileSync(
    join(WORK_FOLDER, 'calm-about.json'),
    JSON.stringify({ features, minScreen, roles: BLOCK_ROLES.length }),
  );
  runPython('calm_trees.py');
  return readJson('calm-forests.json');
}
