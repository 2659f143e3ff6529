import { join } from 'node:path';
import { build, type Rolldown } from 'vite';
import { PROJECT_ROOT } from './extension';

/** A script that declares a module's exports as the variable `winnow`. */
export async function bundleForPage(path: string): Promise<string> {
  const entry = join(PROJECT_ROOT, path);
  const [bundle] = (await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, formats: ['iife'], name: 'winnow' } },
  })) as Rolldown.RolldownOutput[];
  return bundle.output[0].code;
}
