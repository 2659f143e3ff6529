import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GENRES } from '../../src/engine/genre/genre';
import { featureNames, prepareFeatures } from '../../src/engine/model/features';
import { decodeFirstStage } from '../../src/engine/model/model';
import { formOpinions } from '../../src/engine/model/opinions';
import { emptySnapshot, type Snapshot } from '../../src/engine/snapshot/snapshot';
import { PROJECT_ROOT } from '../browser/extension';
import type { LabelledPage } from '../data/datasets';
import type { Example } from './examples';
import { readFirstStage } from './export-features';
import { readFloats, readJson, WORK_FOLDER } from './python';

/** The project's own page, scored by the trainer so that a test can hold the product to its outputs. */
export const SAMPLE_PAGE: LabelledPage = {
  id: 'sample',
  url: 'https://demo.example/news/sample-story',
  group: 'unlabelled',
  mainText: '',
  html: () => readFileSync(join(PROJECT_ROOT, 'e2e/demo/index.html'), 'utf8'),
};

export function exportSampleRows({ reading }: Example): void {
  const opinions = formOpinions(reading, decodeFirstStage(readFirstStage(WORK_FOLDER, [])));
  const featuresOf = prepareFeatures(reading, opinions);
  const rows = reading.leaves.node.map((_, leaf) => [
    ...featuresOf(leaf).subarray(0, featureNames().length),
  ]);
  writeFileSync(join(WORK_FOLDER, 'sample-rows.json'), JSON.stringify(rows));
}

/** The sample is the last page of every export. */
export function writeParity({ reading: { page, leaves } }: Example): void {
  const keys = Object.keys(emptySnapshot(page.meta)) as (keyof Snapshot)[];
  const parity = {
    snapshot: Object.fromEntries(keys.map((key) => [key, page[key]])),
    genres: Array.from(readFloats('genres.outputs').subarray(-GENRES.length)),
    linear: Array.from(readFloats('linear.outputs').subarray(-leaves.count)),
    scores: readJson<number[]>('sample-scores.json'),
  };
  writeFileSync(join(PROJECT_ROOT, 'src/engine/testing/parity.json'), JSON.stringify(parity));
}
