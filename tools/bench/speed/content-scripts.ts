import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

interface Manifest {
  content_scripts?: { js?: string[] }[];
}

/** Read from the manifest, because another build may keep its scripts elsewhere. */
export function contentScriptBytes(folder: string): number {
  const file = join(folder, 'manifest.json');
  if (!existsSync(file))
    throw new Error(`${folder} is not a built extension: it has no manifest.json.`);
  const { content_scripts = [] } = JSON.parse(readFileSync(file, 'utf8')) as Manifest;
  return content_scripts
    .flatMap(({ js = [] }) => js)
    .reduce((sum, script) => sum + statSync(join(folder, script)).size, 0);
}
