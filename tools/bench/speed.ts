import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildExtension, PROJECT_ROOT } from '../browser/extension';
import { runCommand } from '../command';
import { dataFolder, loadWcxb } from '../data/datasets';
import { launchForBench } from './browser';
import { benchFirstVisit } from './speed/first-visit';
import { benchStress } from './speed/stress';

const EVERY_NTH_PAGE = 22;

await runCommand(async () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { only: { type: 'string' } },
  });
  if (values.only && values.only !== 'pages' && values.only !== 'stress')
    throw new Error('--only takes pages or stress.');
  const pages = loadWcxb(join(dataFolder(positionals[0]), 'wcxb/dev')).filter(
    (_, index) => index % EVERY_NTH_PAGE === 0,
  );
  const extensionDir = await buildExtension(join(PROJECT_ROOT, 'winnow-out/speed/extension'));
  const scripts = join(extensionDir, 'src/content');
  const bytes = readdirSync(scripts).reduce(
    (sum, file) => sum + statSync(join(scripts, file)).size,
    0,
  );
  console.log(`Content scripts: ${Math.round(bytes / 1000)} KB`);
  const session = await launchForBench(extensionDir);
  try {
    if (values.only !== 'stress') await benchFirstVisit(session, pages);
    if (values.only !== 'pages') await benchStress(session);
  } finally {
    await session.close();
  }
});
