import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildExtension, PROJECT_ROOT } from '../browser/extension';
import { runCommand } from '../command';
import {
  dataFolder,
  FOCUS_SETS,
  loadMultilingual,
  loadStyled,
  loadTextSets,
  loadWcxb,
  TEXT_SETS,
} from '../data/datasets';
import { mean } from '../data/score';
import { eachBuild } from './builds';
import { printKept, scoreKept } from './content-kept';
import { printEssentials, scoreEssentials } from './essentials';
import { printSets, scoreSets } from './set-scores';
import { printStyled, scoreStyled, type StyledResult } from './styled-scores';
import { figure } from './table';
import { printScores, scorePages, type PageScores } from './text-scores';

const OUT = join(PROJECT_ROOT, 'winnow-out/quality');
const EXTENSION = join(OUT, 'extension');

/** The data that a run needs, where that has another name. */
const FOLDERS: Partial<Record<string, string>> = {
  kept: 'wcxb',
  sets: 'news',
  essentials: 'styled',
};

function publish(name: string, title: string, results: PageScores[]): void {
  writeFileSync(join(OUT, `${name}.json`), JSON.stringify(results));
  printScores(title, results);
}

function seenOrNot(folds: boolean): string {
  return folds ? 'unseen sites' : 'which the shipped model was trained on (see --folds)';
}

const SETS: Record<string, (data: string, folds: boolean) => Promise<void>> = {
  async wcxb(data, folds) {
    const pages = loadWcxb(join(data, 'wcxb/dev'));
    const results = await eachBuild(EXTENSION, pages, folds ? ['focus', 'calm'] : [], scorePages);
    publish('wcxb', `wcxb/dev, ${seenOrNot(folds)}`, results);
    console.log(
      `\nGenre accuracy: ${figure(mean(results.map(({ genre, group }) => Number(genre === group))))}`,
    );
  },
  async styled(data, folds) {
    const sampleFolder = join(OUT, 'sample');
    rmSync(sampleFolder, { recursive: true, force: true });
    const scrambled: StyledResult[] = [];
    const plain = await eachBuild(
      EXTENSION,
      loadStyled(data),
      folds ? ['calm'] : [],
      async (extensionDir, pages) => {
        const [own, renamed] = await Promise.all([
          scoreStyled(extensionDir, pages, { sampleFolder }),
          scoreStyled(extensionDir, pages, { isScrambled: true }),
        ]);
        scrambled.push(...renamed);
        return own;
      },
    );
    writeFileSync(join(OUT, 'styled.json'), JSON.stringify({ plain, scrambled }));
    printStyled(`Styled pages at Calm, ${seenOrNot(folds)}`, plain, scrambled);
    console.log(`\nA random sample of the blocks that the lists leave is in ${sampleFolder}`);
  },
  async sets(data, folds) {
    const pages = loadTextSets(data, FOCUS_SETS);
    const results = await eachBuild(EXTENSION, pages, folds ? ['focus', 'calm'] : [], scoreSets);
    writeFileSync(join(OUT, 'sets.json'), JSON.stringify(results));
    printSets(`The other sets, ${seenOrNot(folds)}`, results);
  },
  async essentials(data) {
    const results = await scoreEssentials(await buildExtension(EXTENSION), loadStyled(data));
    printEssentials('Styled pages at Focus', results);
  },
  async kept(data, folds) {
    const pages = [
      ...loadWcxb(join(data, 'wcxb/dev')).map((page) => ({ ...page, group: 'wcxb/dev' })),
      ...loadTextSets(data, TEXT_SETS),
    ];
    const results = await eachBuild(EXTENSION, pages, folds ? ['calm'] : [], scoreKept);
    writeFileSync(join(OUT, 'kept.json'), JSON.stringify(results));
    printKept(`Content kept at Calm, ${seenOrNot(folds)}`, results);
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
    const folder = FOLDERS[name] ?? name;
    if (existsSync(join(data, folder))) await SETS[name](data, values.folds);
    else console.log(`\nSkipping ${name}: ${data} has no folder ${folder}.`);
  }
});
