import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GENRES } from '../../src/engine/genre/genre';
import { FAMILY_OF_GENRE } from '../../src/engine/model/linear';
import { forEachNameInput, forEachWordInput, NAME_DECAY } from '../../src/engine/model/wording';
import { siteKeyOf } from '../data/folds';
import type { Example } from './examples';

type Visit = (token: number, value: number) => void;

/** Writes a sparse matrix with a row per leaf, as the three arrays that SciPy reads. */
function writeSparse(
  folder: string,
  name: string,
  examples: Example[],
  inputsOf: (example: Example, leaf: number, visit: Visit) => void,
): void {
  const [starts, tokens, values]: number[][] = [[0], [], []];
  for (const example of examples) {
    for (let leaf = 0; leaf < example.labels.length; leaf++) {
      const row = new Map<number, number>();
      inputsOf(example, leaf, (token, value) => row.set(token, (row.get(token) ?? 0) + value));
      tokens.push(...row.keys());
      values.push(...row.values());
      starts.push(tokens.length);
    }
  }
  writeFileSync(join(folder, `${name}.starts`), Int32Array.from(starts));
  writeFileSync(join(folder, `${name}.tokens`), Int32Array.from(tokens));
  writeFileSync(join(folder, `${name}.values`), Float32Array.from(values));
}

/** Writes the labels, and what the first stage learns from. */
export function exportInputs(folder: string, examples: Example[]): void {
  const pages = examples.map(
    ({
      page,
      genre,
      fold,
      isDisguised,
      isMislabelled,
      labels,
      mainTokens,
      reading: { genreEvidence },
    }) => ({
      id: page.id,
      site: siteKeyOf(page.url),
      fold,
      isDisguised,
      isMislabelled,
      genre: GENRES.findIndex((known) => known === genre),
      isPartial: Boolean(page.lines),
      leaves: labels.length,
      mainTokens: mainTokens.length,
      bags: genreEvidence.bags.map((bag) => [...bag]),
      counts: genreEvidence.counts,
    }),
  );
  writeFileSync(join(folder, 'pages.json'), JSON.stringify(pages));
  writeFileSync(join(folder, 'families.json'), JSON.stringify(FAMILY_OF_GENRE));
  writeFileSync(
    join(folder, 'labels'),
    Float32Array.from(examples.flatMap(({ labels }) => labels)),
  );
  writeFileSync(join(folder, 'sizes'), Float32Array.from(examples.flatMap(({ sizes }) => sizes)));
  writeSparse(folder, 'words', examples, ({ reading }, leaf, visit) =>
    forEachWordInput(reading.wording, leaf, visit),
  );
  writeSparse(folder, 'names', examples, ({ reading: { page, leaves, wording } }, leaf, visit) => {
    for (
      let node = leaves.node[leaf], inherited = 1;
      node > 0;
      node = page.parent[node], inherited *= NAME_DECAY
    ) {
      if (page.words[node] > 0)
        forEachNameInput(page, wording, node, (token, value) => visit(token, value * inherited));
    }
  });
}
