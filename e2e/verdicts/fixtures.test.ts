import { fixturePages } from '../../tools/calm/written-pages';
import { testVerdict } from './verdicts';

for (const page of fixturePages(0)) testVerdict(page.name, page, 'calm', true);
