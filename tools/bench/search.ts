import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { PROJECT_ROOT } from '../browser/extension';
import { runCommand } from '../command';
import { dataFolder, loadWcxb } from '../data/datasets';
import { printNews, printTopics } from './search/classes';
import { indexAll, loadCorpus, rawPageOf, type CorpusPage } from './search/corpus';
import { printPhrases } from './search/phrases';
import { printScale } from './search/scale';

const OUT = join(PROJECT_ROOT, 'winnow-out/search');

function printQuality(corpus: CorpusPage[]): void {
  const [cleaned, raw] = [indexAll(corpus, ({ saved }) => saved), indexAll(corpus, rawPageOf)];
  console.log(`${cleaned.size} of ${corpus.length} pages had content to save.`);
  printTopics(corpus, { Cleaned: cleaned, Raw: raw });
  printNews(corpus);
  printPhrases(corpus, cleaned, raw);
}

await runCommand(async () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: {
      folds: { type: 'boolean', default: false },
      reuse: { type: 'boolean', default: false },
      only: { type: 'string' },
    },
  });
  const { only } = values;
  if (only && only !== 'quality' && only !== 'scale')
    throw new Error('--only takes quality or scale.');
  const pages = loadWcxb(join(dataFolder(positionals[0]), 'wcxb/dev'));
  mkdirSync(OUT, { recursive: true });
  const corpus = await loadCorpus(pages, OUT, values);
  if (only !== 'scale') printQuality(corpus);
  if (only !== 'quality') await printScale(corpus);
});
