import { parseArgs } from 'node:util';
import { runCommand } from '../command';
import { dataFolder } from '../data/datasets';
import { makeExamples } from '../pixels/examples';
import { inStudio } from '../pixels/studio';
import { loadStyledPictures } from '../pixels/styled-pictures';
import { printMatching } from './pixels/matching';
import { printTextScores } from './pixels/text';
import { printWords } from './pixels/words';

await runCommand(async () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { only: { type: 'string' } },
  });
  if (values.only && !['text', 'matching', 'words'].includes(values.only))
    throw new Error('--only takes text, matching or words.');
  const wants = (part: string): boolean => (values.only ?? part) === part;
  const pictures = loadStyledPictures(dataFolder(positionals[0]));
  await inStudio(async (studio) => {
    if (wants('text')) printTextScores(await makeExamples(studio, pictures));
    if (wants('matching')) await printMatching(studio, pictures);
    if (wants('words')) await printWords(studio);
  });
});
