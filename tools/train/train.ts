import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { FEATURE_VERSION } from '../../src/engine/model/features';
import { decodeModel, type ModelFile } from '../../src/engine/model/model';
import { predict, type Prediction } from '../../src/engine/model/predict';
import { figure } from '../bench/table';
import { PROJECT_ROOT } from '../browser/extension';
import { runCommand } from '../command';
import { dataFolder, FOCUS_SETS, loadTextSets, loadWcxb } from '../data/datasets';
import { foldWeightsFile } from '../data/fold-weights';
import { FOLDS } from '../data/folds';
import { mean } from '../data/score';
import { printAblation } from './ablate';
import { printF1 } from './evaluate';
import { loadExamples, type Example } from './examples';
import { exportFeatures, readFirstStage } from './export-features';
import { exportInputs } from './export-inputs';
import { exportSampleRows, SAMPLE_PAGE, writeParity } from './parity';
import { readFloats, readJson, requirePythonModules, runPython, WORK_FOLDER } from './python';

const CREDIT =
  'Trained on WCXB by Murrough Foley (CC BY 4.0), github.com/Murrough-Foley/web-content-extraction-benchmark, and on the test pages of fundus, recipe-scrapers and product-extraction-benchmark (MIT) and of magic-html, harvest and trafilatura (Apache-2.0)';
const TEST_FOLDS = Array.from({ length: FOLDS }, (_, fold) => fold);

function writeModel(file: string, testFold: number | 'all'): void {
  const firstStage = readFirstStage(WORK_FOLDER, testFold === 'all' ? [] : [testFold]);
  const model: ModelFile = {
    featureVersion: FEATURE_VERSION,
    ...firstStage,
    forest: readJson(`forest-${testFold}.json`),
  };
  writeFileSync(file, JSON.stringify({ credit: CREDIT, ...model }));
}

function predictUnseen(examples: Example[]): Prediction[] {
  const models = TEST_FOLDS.map((fold) =>
    decodeModel(JSON.parse(readFileSync(foldWeightsFile(fold), 'utf8')) as ModelFile),
  );
  return examples.map(({ reading, fold }) => predict(reading, models[fold]));
}

function compare(
  examples: Example[],
  unseen: Prediction[],
  firstLeaf: number,
): Map<string, Prediction[]> {
  runPython('compare.py');
  const names = readJson<string[]>('compared.json');
  const scores = readFloats('compared.scores');
  const systems = new Map([
    [
      'Heuristics alone',
      examples.map(({ reading }): Prediction => ({ scores: reading.heuristic, genre: 'article' })),
    ],
  ]);
  names.forEach((name, system) => {
    let at = (system * scores.length) / names.length + firstLeaf;
    systems.set(
      name,
      unseen.map(({ genre, scores: { length } }) => ({
        genre,
        scores: scores.subarray(at, (at += length)),
      })),
    );
  });
  return systems;
}

await runCommand(async () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { compare: { type: 'boolean' }, ablate: { type: 'boolean' } },
  });
  const data = dataFolder(positionals[0]);
  const pages = loadWcxb(join(data, 'wcxb/dev'));
  requirePythonModules('lightgbm', 'sklearn');
  console.log('Capturing and labelling the pages');
  const all = await loadExamples([...loadTextSets(data, FOCUS_SETS), ...pages, SAMPLE_PAGE]);
  const [examples, sample] = [all.slice(-1 - pages.length, -1), all[all.length - 1]];
  console.log('Fitting the first stage');
  exportInputs(WORK_FOLDER, all);
  runPython('first_stage.py');
  console.log('Fitting the trees');
  for (const fold of ['all', ...TEST_FOLDS] as const) exportFeatures(WORK_FOLDER, all, fold);
  exportSampleRows(sample);
  runPython('second_stage.py');
  for (const fold of TEST_FOLDS) writeModel(foldWeightsFile(fold), fold);
  writeModel(join(PROJECT_ROOT, 'src/engine/model/weights.json'), 'all');
  writeParity(sample);

  const unseen = predictUnseen(examples);
  printF1('F1 on unseen sites', examples, new Map([['The shipped recipe', unseen]]));
  console.log(
    `\nGenre accuracy on unseen sites: ${figure(mean(unseen.map(({ genre }, index) => Number(genre === pages[index].group))))}`,
  );
  if (values.ablate) {
    const real = all.slice(0, -1).filter(({ isDisguised }) => !isDisguised);
    printAblation(real, predictUnseen(real));
  }
  const firstLeaf = all
    .slice(0, -1 - pages.length)
    .reduce((sum, { labels }) => sum + labels.length, 0);
  if (values.compare)
    printF1(
      'Learners and signals, on the same folds and rows',
      examples,
      compare(examples, unseen, firstLeaf),
    );
});
