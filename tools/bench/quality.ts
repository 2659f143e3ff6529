import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildExtension, PROJECT_ROOT } from '../browser/extension';
import { runCommand } from '../command';
import { dataFolder, loadMultilingual, loadStyled, loadWcxb } from '../data/datasets';
import { mean } from '../data/score';
import { eachBuild } from './builds';
import { printStyled, scoreStyled } from './styled-scores';
import { figure } from './table';
import { printScores, scorePages, type PageScores } from './text-scores';

const OUT = join(PROJECT_ROOT, 'winnow-out/quality');
const EXTENSION = join(OUT, 'extension');

function publish(name: string, title: string, results: PageScores[]): void {
  writeFileSync(join(OUT, `${name}.json`), JSON.stringify(results));
  printScores(title, results);
}

const SETS: Record<string, (data: string, folds: boolean) => Promise<void>> = {
  async wcxb(data, folds) {
    const pages = loadWcxb(join(data, 'wcxb/dev'));
    const results = await eachBuild(EXTENSION, pages, folds, scorePages);
    publish(
      'wcxb',
      folds
        ? 'wcxb/dev, unseen sites'
        : 'wcxb/dev, which the shipped model was trained on (see --folds)',
      results,
    );
    console.log(
      `\nGenre accuracy: ${figure(mean(results.map(({ genre, group }) => Number(genre === group))))}`,
    );
  },
  async styled(data) {
    const results = await scoreStyled(await buildExtension(EXTENSION), loadStyled(data));
    writeFileSync(join(OUT, 'styled.json'), JSON.stringify(results));
    printStyled(results);
  },
  async multilingual(data) {
    publish(
      'multilingual',
      'multilingual',
      await scorePages(await buildExtension(EXTENSION), loadMultilingual(data)),
    );
  },
};

await runCommand(async () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { folds: { type: 'boolean', default: false }, only: { type: 'string' } },
  });
  const data = dataFolder(positionals[0]);
  const names = Object.keys(SETS);
  if (values.only && !names.includes(values.only))
    throw new Error(`--only takes one of: ${names.join(', ')}.`);
  mkdirSync(OUT, { recursive: true });
  for (const name of values.only ? [values.only] : names) {
    if (existsSync(join(data, name))) await SETS[name](data, values.folds);
    else console.log(`\nSkipping ${name}: ${data} has no such folder.`);
  }
});
