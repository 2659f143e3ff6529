import { join, relative } from 'node:path';
import { buildExtension, PROJECT_ROOT } from '../browser/extension';
import { runCommand } from '../command';
import { deriveFirefoxBuild } from './firefox-build';

await runCommand(async () => {
  const chrome = await buildExtension();
  const firefox = deriveFirefoxBuild(chrome, join(PROJECT_ROOT, 'dist/firefox'));
  for (const folder of [chrome, firefox]) console.log(`Wrote ${relative(PROJECT_ROOT, folder)}`);
});
