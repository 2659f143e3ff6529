import { exec } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { PROJECT_ROOT } from '../../tools/browser/extension';

const GENERATED = ['.cache', '.git', 'dist', 'node_modules', 'test-results', 'winnow-out'];

/** Outside the checkout, where Node cannot fall back on its packages. */
export function temporaryFolder() {
  return mkdtempSync(join(tmpdir(), 'winnow test '));
}

/** A place to run npm scripts: in the checkout they would empty the build that other tests have loaded. */
export function copyCheckout() {
  const copy = temporaryFolder();
  const filter = (path: string) => !GENERATED.includes(basename(path));
  for (const name of readdirSync(PROJECT_ROOT))
    cpSync(join(PROJECT_ROOT, name), join(copy, name), { recursive: true, filter });
  symlinkSync(join(PROJECT_ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
  return copy;
}

/** Through a shell, because on Windows npm is a batch file. */
export async function shell(command: string, cwd: string) {
  const env = {
    ...process.env,
    NO_UPDATE_NOTIFIER: '1',
    npm_config_offline: 'true',
    npm_config_update_notifier: 'false',
  };
  return (await promisify(exec)(command, { cwd, env })).stdout;
}
