import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../browser/extension';
import { runCommand } from '../command';
import { dataFolder } from '../data/datasets';
import { makeExamples } from './examples';
import { fitMlp } from './fit-mlp';
import { inStudio } from './studio';
import { loadStyledPictures } from './styled-pictures';

const WEIGHTS = 'src/engine/pixels/weights.json';

await runCommand(async () => {
  const pictures = loadStyledPictures(dataFolder(process.argv[2])).filter(
    (own) => !own.isForMeasuringOnly,
  );
  await inStudio(async (studio) => {
    const rows = (await makeExamples(studio, pictures)).flatMap((example) => example.rows);
    const json = JSON.stringify(fitMlp(rows, rows[0].attributes.length), (_, value: unknown) =>
      typeof value === 'number' ? Number(value.toFixed(4)) : value,
    );
    writeFileSync(join(PROJECT_ROOT, WEIGHTS), `${json}\n`);
    console.log(`Trained on ${rows.length} tiles, and wrote ${WEIGHTS}.`);
  });
});
