import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { loadCorpus } from '../bench/search/corpus';
import { PROJECT_ROOT } from '../browser/extension';
import { runCommand } from '../command';
import { dataFolder, loadWcxb } from '../data/datasets';
import { newsExamples } from './examples';
import { fitNews } from './fit';
import { loadNewsPages } from './labels';

const WEIGHTS = 'src/features/library/content/news-weights.json';

await runCommand(async () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { reuse: { type: 'boolean', default: false } },
  });
  const data = dataFolder(positionals[0]);
  const pages = loadNewsPages(data, loadWcxb(join(data, 'wcxb/dev')));
  const model = fitNews(newsExamples(await loadCorpus(pages, { ...values, folds: false })));
  writeFileSync(join(PROJECT_ROOT, WEIGHTS), `${JSON.stringify(model, null, 2)}\n`);
  console.log(`Wrote ${WEIGHTS}`);
});
