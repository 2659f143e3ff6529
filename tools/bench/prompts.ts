import { runCommand } from '../command';
import { dataFolder } from '../data/datasets';
import { printButtonScores } from './prompts/buttons';
import { printConsentScores } from './prompts/consent';

await runCommand(async () => {
  const data = dataFolder(process.argv[2]);
  printButtonScores(data);
  printConsentScores(data);
});
