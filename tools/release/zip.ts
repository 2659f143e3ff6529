import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { zipSync } from 'fflate';

/** With one date and one order, a store's reviewer can rebuild the same bytes. Zips hold local time. */
const FILE_DATE = new Date(2000, 0, 1);

export function zipFolder(folder: string): Uint8Array {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
  return zipSync(
    Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path))])),
    {
      level: 9,
      mtime: FILE_DATE,
    },
  );
}
