// Writes the index of the language files. `import.meta.glob` would do in the build, but not under tsx.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { format, resolveConfig } from 'prettier';

const FOLDER = 'src/engine/phrases/languages';
const INDEX = `${FOLDER}/index.ts`;

const codes = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.json'))
  .map((file) => basename(file, '.json'))
  .sort();
const sections = new Map<string, string[]>();
for (const code of codes) {
  const language = JSON.parse(readFileSync(`${FOLDER}/${code}.json`, 'utf8')) as object;
  for (const section of Object.keys(language))
    sections.set(section, [...(sections.get(section) ?? []), `${code}.${section}`]);
}
const source = [
  '// Written by tools/phrases/index-languages.ts. A script gets only the sections that it imports.',
  ...codes.map((code) => `import * as ${code} from './${code}.json';`),
  '',
  ...[...sections].map(([name, parts]) => `export const ${name} = [${parts.join(', ')}] as const;`),
].join('\n');
writeFileSync(INDEX, await format(source, { ...(await resolveConfig(INDEX)), filepath: INDEX }));
