import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { firefoxManifest, type ChromiumManifest } from './firefox-manifest';

/** Both browsers run the same files, so Firefox's build is Chromium's with another manifest. */
export function deriveFirefoxBuild(chromiumDir: string, outDir: string): string {
  rmSync(outDir, { recursive: true, force: true });
  cpSync(chromiumDir, outDir, { recursive: true });
  const file = join(outDir, 'manifest.json');
  const manifest = JSON.parse(readFileSync(file, 'utf8')) as ChromiumManifest;
  writeFileSync(file, `${JSON.stringify(firefoxManifest(manifest), null, 2)}\n`);
  return outDir;
}
