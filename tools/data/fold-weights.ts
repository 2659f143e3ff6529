import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../browser/extension';

const FOLDER = join(PROJECT_ROOT, '.cache/train');

/** Where training leaves the weights that it fitted for Focus without one fold's sites. */
export function foldWeightsFile(fold: number): string {
  mkdirSync(FOLDER, { recursive: true });
  return join(FOLDER, `focus-${fold}.json`);
}

/** For a build that has never seen the fold: the shipped file, with the one that takes its place. */
export function replacementsFor(fold: number): Map<string, string> {
  const file = foldWeightsFile(fold);
  if (!existsSync(file)) throw new Error('--folds needs the weights that `npm run train` leaves.');
  return new Map([[join(PROJECT_ROOT, 'src/engine/model/weights.json'), file]]);
}
