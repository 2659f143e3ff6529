import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import packageJson from '../../package.json' with { type: 'json' };
import { PROJECT_ROOT } from '../browser/extension';
import { zipFolder } from './zip';

for (const browser of ['chrome', 'firefox']) {
  const zip = `dist/winnow-${packageJson.version}-${browser}.zip`;
  writeFileSync(join(PROJECT_ROOT, zip), zipFolder(join(PROJECT_ROOT, 'dist', browser)));
  console.log(`Wrote ${zip}`);
}
