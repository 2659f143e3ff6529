import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { PROJECT_ROOT, buildExtension } from '../browser/extension';
import { runCommand } from '../command';
import { dataFolder, loadWcxb } from '../data/datasets';
import { launchForBench, SHARED_PROCESS } from './browser';
import { eachBuild } from './builds';
import { printRevisits, revisit, sitesOf } from './memory/known-sites';
import { benchRepeatVisits } from './memory/repeat-visits';

const EXTENSION = join(PROJECT_ROOT, 'winnow-out/memory/extension');

await runCommand(async () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { folds: { type: 'boolean', default: false }, only: { type: 'string' } },
  });
  if (values.only && values.only !== 'repeat' && values.only !== 'wcxb')
    throw new Error('--only takes repeat or wcxb.');
  if (values.only !== 'wcxb') {
    const session = await launchForBench(await buildExtension(EXTENSION));
    await benchRepeatVisits(session).finally(() => session.close());
  }
  if (values.only === 'repeat') return;
  const pages = loadWcxb(join(dataFolder(positionals[0]), 'wcxb/dev'));
  printRevisits(
    await eachBuild(EXTENSION, pages, values.folds, async (extensionDir, own) => {
      const session = await launchForBench(extensionDir, SHARED_PROCESS);
      return revisit(session, sitesOf(own)).finally(() => session.close());
    }),
  );
});
