import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KINDS, type CalmModel } from '../../src/engine/calm/weigh';
import { figure, printTable } from '../bench/table';
import { PROJECT_ROOT } from '../browser/extension';
import { runCommand } from '../command';
import { dataFolder } from '../data/datasets';
import { FOLDS } from '../data/folds';
import { foldWeightsFile } from '../data/fold-weights';
import type { Example } from './examples';
import { fitModel, ofKind, scoreOf } from './fit';
import { loadTrainingSet } from './training-set';

const WEIGHTS = 'src/engine/calm/calm-weights.json';

function write(file: string, model: CalmModel): void {
  writeFileSync(file, `${JSON.stringify(model, null, 2)}\n`);
}

function isHidden(example: Example, model: CalmModel): boolean {
  const regression = model[example.candidates[0].kind];
  return scoreOf(example, regression) >= regression.threshold;
}

await runCommand(async () => {
  const examples = await loadTrainingSet(dataFolder(process.argv[2]));
  const model = fitModel(examples);
  write(join(PROJECT_ROOT, WEIGHTS), model);
  const unseen = Array.from({ length: FOLDS }, (_, held) => {
    const fitted = fitModel(examples.filter(({ fold }) => fold !== held));
    write(foldWeightsFile('calm', held), fitted);
    return examples
      .filter(({ fold, isScrambled }) => fold === held && !isScrambled)
      .map((example) => ({ ...example, isHidden: isHidden(example, fitted) }));
  }).flat();
  printTable(
    'Labelled candidates, each scored by a fit that never saw its site',
    ['Kind', 'Noise', 'Content', 'Precision', 'Recall'],
    KINDS.map((kind) => {
      const own = ofKind(unseen, kind);
      const [noise, hidden] = [own.filter((one) => one.isNoise), own.filter((one) => one.isHidden)];
      const right = hidden.filter(({ isNoise }) => isNoise).length;
      const shares = [hidden, noise].map(({ length }) => figure(length ? right / length : null));
      return [kind, String(noise.length), String(own.length - noise.length), ...shares];
    }),
  );
  for (const example of examples)
    if (example.fold === null && isHidden(example, model) !== example.isNoise)
      console.log(`Wrong on the written page "${example.source}".`);
  console.log(`\nWrote ${WEIGHTS}.`);
});
