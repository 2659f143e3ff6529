import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { buildExtension, PROJECT_ROOT } from '../browser/extension';
import { runCommand } from '../command';
import { dataFolder, loadWcxb } from '../data/datasets';
import { newsExamples } from '../news/examples';
import { loadNewsPages } from '../news/labels';
import { indexAll, labelled, loadCorpus, rawPageOf } from './search/corpus';
import { printNews } from './search/news';
import { printPhrases } from './search/phrases';
import { printScale } from './search/scale';
import { printTopics } from './search/topics';

await runCommand(async () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: {
      folds: { type: 'boolean', default: false },
      reuse: { type: 'boolean', default: false },
      only: { type: 'string' },
      against: { type: 'string' },
    },
  });
  const { only, against } = values;
  if (only && only !== 'quality' && only !== 'scale')
    throw new Error('--only takes quality or scale.');
  const data = dataFolder(positionals[0]);
  const wcxb = loadWcxb(join(data, 'wcxb/dev'));
  const all = await loadCorpus(loadNewsPages(data, wcxb), values);
  const corpus = labelled(all, wcxb);
  if (only !== 'scale') {
    const [cleaned, raw] = [indexAll(corpus, ({ saved }) => saved), indexAll(corpus, rawPageOf)];
    console.log(`${cleaned.size} of ${corpus.length} pages of wcxb/dev had content to save.`);
    printTopics(
      indexAll(all, ({ saved }) => saved),
      wcxb,
    );
    printNews(newsExamples(all));
    printPhrases(corpus, cleaned, raw);
  }
  if (only === 'quality') return;
  const own = await buildExtension(join(PROJECT_ROOT, 'winnow-out/search/extension'));
  await printScale(corpus, [
    { name: 'This build', folder: own },
    ...(against
      ? [{ name: 'Other build', folder: resolve(process.env.INIT_CWD ?? '.', against) }]
      : []),
  ]);
});
