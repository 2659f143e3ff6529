import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { urlGrams } from '../../src/engine/genre/address-tokens';
import { runCommand } from '../command';
import { dataFolder, loadWcxb, readJsonLines } from '../data/datasets';
import { foldOf } from '../data/folds';
import { renderAll } from '../data/rendered-pages';
import { tokenise } from '../data/score';
import { readJson, requirePythonModules, runPython, WORK_FOLDER } from '../train/python';
import { printTable } from './table';

type Described = Record<'url' | 'title' | 'description' | 'keywords', string>;

function tokensOf({
  url,
  title,
  description,
  keywords,
}: Described): Record<'url' | 'meta', string[]> {
  return {
    url: urlGrams(url),
    meta: tokenise(`${title} ${description} ${keywords}`).map((word) => ` ${word}`),
  };
}

await runCommand(async () => {
  const data = dataFolder(parseArgs({ allowPositionals: true }).positionals[0]);
  requirePythonModules('sklearn', 'torch');
  const webkb = readJsonLines<Described & Record<'label' | 'university', string>>(
    join(data, 'webkb/pages.jsonl.gz'),
  );
  const wcxb = loadWcxb(join(data, 'wcxb/dev'));
  const rendered = await renderAll(wcxb);
  writeFileSync(
    join(WORK_FOLDER, 'genre-pages.json'),
    JSON.stringify({
      WebKB: webkb.map((page) => ({ ...tokensOf(page), label: page.label, fold: page.university })),
      WCXB: wcxb.map((page) => ({
        ...tokensOf(rendered(page).meta),
        label: page.group,
        fold: foldOf(page.url),
      })),
    }),
  );
  runPython('genre_study.py');
  printTable(
    'Genre on unseen universities and sites',
    ['Data', 'Evidence', 'Learner', 'Accuracy', 'Macro F1', 'Weights'],
    readJson('genre-study.json'),
  );
});
