import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { featureNames, prepareFeatures } from '../../src/engine/model/features';
import { decodeFirstStage, type Encoded } from '../../src/engine/model/model';
import { formOpinions, type FirstStage } from '../../src/engine/model/opinions';
import type { Example } from './examples';
import { blockNoise } from './ndc-feature';

export function readFirstStage(folder: string, heldOut: number[]): Encoded<FirstStage> {
  const name = [...new Set(heldOut)].sort((a, b) => a - b).join('');
  return JSON.parse(
    readFileSync(join(folder, `first-${name}.json`), 'utf8'),
  ) as Encoded<FirstStage>;
}

/**
 * Writes the trees' input, a row of bytes per leaf. Each page is scored by a first stage that saw
 * neither its own fold nor `testFold`. Columns of the group `ndc` are candidates, for comparison only.
 */
export function exportFeatures(
  folder: string,
  examples: Example[],
  testFold: number | 'all',
): void {
  const shipped = featureNames();
  const names = [...shipped, 'ndc:blockIsNoise', 'ndc:noiseFraction'];
  const stages = new Map<number, FirstStage>();
  const matrix = new Uint8Array(
    names.length * examples.reduce((sum, { labels }) => sum + labels.length, 0),
  );
  let at = 0;
  for (const example of examples) {
    const { fold, reading } = example;
    const stage =
      stages.get(fold) ??
      decodeFirstStage(readFirstStage(folder, testFold === 'all' ? [fold] : [fold, testFold]));
    stages.set(fold, stage);
    const featuresOf = prepareFeatures(reading, formOpinions(reading, stage));
    const noiseOf = blockNoise(example);
    for (let leaf = 0; leaf < reading.leaves.count; leaf++, at += names.length) {
      matrix.set(featuresOf(leaf).subarray(0, shipped.length), at);
      matrix.set(noiseOf(leaf), at + shipped.length);
    }
  }
  writeFileSync(join(folder, 'feature-names.json'), JSON.stringify(names));
  writeFileSync(join(folder, `features-${testFold}`), matrix);
}
