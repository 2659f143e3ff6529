import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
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
  type DataPage,
} from '../data/datasets';
import { isSealed } from '../data/folds';
import { mean } from '../data/score';
import { eachBuild } from './builds';
import { printKept, scoreKept } from './content-kept';
import { printEssentials, scoreEssentials } from './essentials';
import { printOverlays, scoreOverlays } from './overlay-scores';
import { printSets, scoreSets } from './set-scores';
import { printStyled, scoreStyled } from './styled-scores';
import { figure } from './table';
import { printScores, scorePages, type PageScores } from './text-scores';

interface Options {
  folds: boolean;
  against?: string;
}

const OUT = join(PROJECT_ROOT, 'winnow-out/quality');
const EXTENSION = join(OUT, 'extension');

/** The data that a run needs, where that has another name. */
const FOLDERS: Partial<Record<string, string>> = {
  kept: 'wcxb',
  overlays: '.',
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

function sealed<Stored extends DataPage>(pages: Stored[]): Stored[] {
  return pages.filter(({ url }) => isSealed(url));
}

/** This build, and the one to compare it with. */
async function buildsOf({ against }: Options): Promise<[name: string, folder: string][]> {
  const own: [string, string] = ['this build', await buildExtension(EXTENSION)];
  return against
    ? [own, ['the other build', resolve(process.env.INIT_CWD ?? '.', against)]]
    : [own];
}

const SETS: Record<string, (data: string, options: Options) => Promise<void>> = {
  async wcxb(data, { folds }) {
    const pages = loadWcxb(join(data, 'wcxb/dev'));
    const results = await eachBuild(EXTENSION, pages, folds, scorePages);
    publish('wcxb', `wcxb/dev, ${seenOrNot(folds)}`, results);
    console.log(
      `\nGenre accuracy: ${figure(mean(results.map(({ genre, group }) => Number(genre === group))))}`,
    );
  },
  async styled(data, options) {
    const [pages, sampleFolder] = [sealed(loadStyled(data)), join(OUT, 'sample')];
    rmSync(sampleFolder, { recursive: true, force: true });
    for (const [name, folder] of await buildsOf(options)) {
      const [plain, scrambled] = await Promise.all([
        scoreStyled(folder, pages, folder === EXTENSION ? { sampleFolder } : {}),
        scoreStyled(folder, pages, { isScrambled: true }),
      ]);
      printStyled(`${pages.length} sealed styled pages at Calm, ${name}`, plain, scrambled);
    }
    console.log(`\nA random sample of the blocks that the lists leave is in ${sampleFolder}`);
  },
  async overlays(_data, options) {
    for (const [name, folder] of await buildsOf(options))
      printOverlays(`The sealed overlays, ${name}`, await scoreOverlays(folder));
  },
  async sets(data, { folds }) {
    const pages = loadTextSets(data, FOCUS_SETS);
    const results = await eachBuild(EXTENSION, pages, folds, scoreSets);
    writeFileSync(join(OUT, 'sets.json'), JSON.stringify(results));
    printSets(`The other sets, ${seenOrNot(folds)}`, results);
  },
  async essentials(data) {
    const results = await scoreEssentials(
      await buildExtension(EXTENSION),
      loadStyled(data, ['styled', 'styled-more']),
    );
    printEssentials('Styled pages at Focus', results);
  },
  async kept(data, options) {
    const pages = sealed([
      ...loadWcxb(join(data, 'wcxb/dev')).map((page) => ({ ...page, group: 'wcxb/dev' })),
      ...loadTextSets(data, ['articles', ...TEXT_SETS]),
    ]);
    for (const [name, folder] of await buildsOf(options))
      printKept(`Content kept at Calm on sealed sites, ${name}`, await scoreKept(folder, pages));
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
    options: {
      folds: { type: 'boolean', default: false },
      only: { type: 'string' },
      against: { type: 'string' },
    },
  });
  const data = dataFolder(positionals[0]);
  const names = Object.keys(SETS);
  if (values.only && !names.includes(values.only))
    throw new Error(`--only takes one of: ${names.join(', ')}.`);
  mkdirSync(OUT, { recursive: true });
  for (const name of values.only ? [values.only] : names) {
    const folder = FOLDERS[name] ?? name;
    if (existsSync(join(data, folder))) await SETS[name](data, values);
    else console.log(`\nSkipping ${name}: ${data} has no folder ${folder}.`);
  }
});
