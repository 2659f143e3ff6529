import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Greedy, so that a package nested in another is told from it. */
const PACKAGE_FOLDER = /node_modules\/(?:.*\/node_modules\/)?(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(?:licen[cs]e|copying|notice)\b/i;
const RULE = `\n\n${'-'.repeat(80)}\n\n`;

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json')) as Record<string, string>;
  const texts = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  if (texts.length === 0) throw new Error(`${name} is bundled, but has no licence file to ship.`);
  // The MPL asks that a recipient be told where the source is.
  const source = `https://www.npmjs.com/package/${name}/v/${version}`;
  return [`${name} ${version} (${license})\nSource: ${source}`, ...texts.sort().map(read)].join(
    '\n\n',
  );
}

/** The licences of the packages under `root` that the given source files come from. */
export function noticesFor(sources: string[], root: string): string {
  const folders = new Set(sources.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []));
  const notices = [...folders].sort().map((folder) => noticeOf(join(root, folder)));
  return `${['Winnow includes code from these packages.', ...notices].join(RULE)}\n`;
}
