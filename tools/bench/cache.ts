import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../browser/extension';
import { runCommand } from '../command';
import { dataFolder, readText } from '../data/datasets';
import { plot } from './cache/plot';
import { REPLAYS } from './cache/replay';
import { figure, printTable } from './table';

const PLOT = join(PROJECT_ROOT, 'docs/hit-rates.svg');
const CAPACITIES = [20, 50, 100, 200, 300, 400, 500, 700, 1000, 1300, 1600, 2000];
const TABLE_CAPACITY: Partial<Record<string, number>> = { cpp: 100, postgres: 500, sprite: 500 };

await runCommand(async () => {
  const folder = join(dataFolder(process.argv[2]), 'traces');
  const files = existsSync(folder)
    ? readdirSync(folder).filter((file) => file.endsWith('.txt.gz'))
    : [];
  if (files.length === 0) throw new Error(`${folder} holds no traces named *.txt.gz.`);
  const curves = files.sort().map((file) => {
    const keys = readText(join(folder, file)).split(/\s+/).filter(Boolean);
    const hitRates = Object.entries(REPLAYS).map(
      ([name, replay]) => [name, CAPACITIES.map((capacity) => replay(keys, capacity))] as const,
    );
    return {
      trace: file.replace('.txt.gz', ''),
      capacities: CAPACITIES,
      hitRates: Object.fromEntries(hitRates),
    };
  });
  printTable(
    'Hit rates, cold misses counted',
    ['Trace', 'Capacity', ...Object.keys(REPLAYS)],
    curves.map(({ trace, hitRates }) => {
      const capacity = TABLE_CAPACITY[trace] ?? 1000;
      const rates = Object.values(hitRates).map((own) =>
        figure(own[CAPACITIES.indexOf(capacity)], 4),
      );
      return [trace, String(capacity), ...rates];
    }),
  );
  writeFileSync(PLOT, plot(curves));
  console.log(`\nThe plot is in ${PLOT}`);
});
