import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { byRole, type StoredModel } from '../../src/engine/buttons/model';
import { PROJECT_ROOT } from '../browser/extension';
import { runCommand } from '../command';
import { dataFolder } from '../data/datasets';
import { loadExamples } from './examples';
import { fitModel } from './fit';

const WEIGHTS = 'src/engine/buttons/weights.json';

await runCommand(async () => {
  const { training } = loadExamples(dataFolder(process.argv[2]));
  const { regressions, answerWords } = fitModel(training);
  const stored: StoredModel = {
    regressions: byRole((role) => ({
      ...regressions[role],
      weights: Buffer.from(regressions[role].weights).toString('base64'),
    })),
    answerWords: [...answerWords].sort((a, b) => a - b),
  };
  writeFileSync(join(PROJECT_ROOT, WEIGHTS), `${JSON.stringify(stored)}\n`);
  console.log(`Trained on ${training.length} texts, and wrote ${WEIGHTS}.`);
});
