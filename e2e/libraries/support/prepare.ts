import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { PROJECT_ROOT } from '../../../tools/browser/extension';

const FOLDER = 'e2e/libraries';
const ROOT = join(PROJECT_ROOT, FOLDER);
const ENTRY_FOLDERS = ['bundles', 'held-out/bundles'];

export const PACKAGES = join(ROOT, 'node_modules');
export const BUNDLES = join(ROOT, '.cache/bundles');

/** One build for all entries, so that they share one React. */
async function bundle() {
  const entries = ENTRY_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder)).map((name) => join(ROOT, folder, name)),
  );
  const hash = createHash('sha256');
  for (const file of [join(ROOT, 'package-lock.json'), ...entries])
    hash.update(basename(file)).update(readFileSync(file));
  const stamp = join(BUNDLES, hash.digest('hex'));
  if (existsSync(stamp)) return;

  const { build } = await import('vite');
  await build({
    root: ROOT,
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir: BUNDLES,
      lib: { entry: entries, formats: ['es'], fileName: (_, name) => `${name}.js` },
    },
  });
  writeFileSync(stamp, '');
}

/** These packages have their own lock file, so that only the browser tests wait for them. */
export async function prepareLibraries() {
  execFileSync(process.execPath, ['tools/setup/install-packages.js', FOLDER], {
    cwd: PROJECT_ROOT,
    stdio: 'inherit',
  });
  await bundle();
}
