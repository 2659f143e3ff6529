import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../browser/extension';

const FOLDER = join(PROJECT_ROOT, '.cache/train');
const MODELS = {
  focus: { shipped: 'src/engine/model/weights.json', command: 'train' },
  calm: { shipped: 'src/engine/calm/calm-weights.json', command: 'train:calm' },
};
export type ModelName = keyof typeof MODELS;

/** Where training leaves the weights that it fitted without one fold's sites. */
export function foldWeightsFile(model: ModelName, fold: number): string {
  mkdirSync(FOLDER, { recursive: true });
  return join(FOLDER, `${model}-${fold}.json`);
}

/** For a build that has never seen the fold: each shipped file, with the one that takes its place. */
export function replacementsFor(models: ModelName[], fold: number): Map<string, string> {
  return new Map(
    models.map((model) => {
      const file = foldWeightsFile(model, fold);
      if (!existsSync(file))
        throw new Error(
          `--folds needs the weights that \`npm run ${MODELS[model].command}\` leaves.`,
        );
      return [join(PROJECT_ROOT, MODELS[model].shipped), file];
    }),
  );
}
