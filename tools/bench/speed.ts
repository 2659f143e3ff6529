import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { buildExtension, PROJECT_ROOT } from '../browser/extension';
import { runCommand } from '../command';
import { dataFolder, loadWcxb } from '../data/datasets';
import { benchCleanTime } from './speed/clean-time';
import { contentScriptBytes } from './speed/content-scripts';
import { benchScriptTime } from './speed/script-time';
import { benchStress } from './speed/stress';
import { withSubjects, type Build } from './speed/subjects';
import { benchWorkerTime } from './speed/worker-time';

const EVERY_NTH_PAGE = 22;
const OUT = join(PROJECT_ROOT, 'winnow-out/speed');
const PAGE_PARTS = ['script', 'worker', 'clean'];
const PARTS = [...PAGE_PARTS, 'stress'];

function partsOf(only: string | undefined): string[] {
  if (only === undefined) return PARTS;
  if (only === 'pages') return PAGE_PARTS;
  if (PARTS.includes(only)) return [only];
  throw new Error('--only takes pages, script, worker, clean or stress.');
}

function describe({ name, folder }: Build): void {
  console.log(
    `${name}: ${Math.round(contentScriptBytes(folder) / 1000)} KB of script in every page`,
  );
}

await runCommand(async () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { only: { type: 'string' }, against: { type: 'string' } },
  });
  const parts = partsOf(values.only);
  const pages = loadWcxb(join(dataFolder(positionals[0]), 'wcxb/dev')).filter(
    (_, index) => index % EVERY_NTH_PAGE === 0,
  );
  const builds: Build[] = [
    { name: 'This build', folder: await buildExtension(join(OUT, 'extension')) },
  ];
  if (values.against !== undefined)
    builds.push({
      name: 'Other build',
      folder: resolve(process.env.INIT_CWD ?? '.', values.against),
    });
  builds.forEach(describe);
  await withSubjects(builds, async (subjects) => {
    if (parts.includes('script')) await benchScriptTime(subjects, pages, join(OUT, 'empty'));
    if (parts.includes('worker')) await benchWorkerTime(subjects, pages);
    if (parts.includes('clean')) await benchCleanTime(subjects, pages);
    if (parts.includes('stress')) await benchStress(subjects);
  });
});
