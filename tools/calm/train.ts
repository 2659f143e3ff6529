import type { LinearModels } from '../../src/engine/calm/model';
import { runCommand } from '../command';
import { dataFolder } from '../data/datasets';
import { OPEN_FOLDS } from '../data/folds';
import { requirePythonModules } from '../train/python';
import { fitForests } from './forests';
import { readModel, writeModel } from './model-files';
import { loadOverlays } from './overlay-examples';
import { Random } from './random';
import { openSources, record } from './recorded';
import { review } from './review';
import { featureNames, rowsOf, type Row } from './rows';
import { fitTexts, gatherTexts } from './text-models';

await runCommand(async () => {
  const data = dataFolder(process.argv[2]);
  requirePythonModules('lightgbm');
  const overlays = loadOverlays('open');
  const pages = await record(openSources(data, overlays).filter((own) => !own.isForMeasuringOnly));
  console.log('Fitting the models of words and names…');
  const texts = await gatherTexts(data, overlays, pages);
  const linear = fitTexts(texts);
  const unseen = new Map(
    OPEN_FOLDS.map((fold): [number, LinearModels] => [fold, fitTexts(texts, fold)]),
  );

  console.log('Fitting the trees…');
  const random = new Random('rows');
  const rows: Row[] = [];
  // The trees learn from what the linear models say of a site that is new to them.
  for (const page of pages) rows.push(...rowsOf(page, unseen.get(page.source.fold)!, random));
  const [first] = pages;
  const features = featureNames(first, linear);
  const forests = fitForests(rows, features);
  writeModel(linear, forests.all, features);
  for (const [fold, own] of unseen) writeModel(own, forests[fold], features, fold);
  console.log(`Learned from ${rows.length} blocks and ${texts.pitch.length} texts.`);
  review(pages, new Map(OPEN_FOLDS.map((fold) => [fold, readModel(fold)])));
});
