import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildExtension, PROJECT_ROOT } from '../browser/extension';
import { runCommand } from '../command';
import { dataFolder } from '../data/datasets';
import { benchAdPage } from './blocking/ad-page';
import { benchReplay } from './blocking/replay';

await runCommand(async () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { only: { type: 'string' } },
  });
  const { only } = values;
  if (only !== undefined && only !== 'replay' && only !== 'page')
    throw new Error('--only takes replay or page.');
  const folder = join(dataFolder(positionals[0]), 'requests');
  const extension = await buildExtension(join(PROJECT_ROOT, 'winnow-out/blocking/extension'));
  if (only !== 'page') await benchReplay(extension, folder);
  if (only !== 'replay') await benchAdPage(extension);
});
