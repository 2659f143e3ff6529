import { errorMessage } from '../../common/error-message';
import { liveSource } from '../../page/read/extract/source';
import { matchRules } from '../../page/read/locate';
import { Measurer } from '../../page/read/measure';
import { isParsed } from '../../page/read/readiness';
import { inSlices } from '../../page/read/tasks';
import { askWorker } from '../../protocol/transport';
import { readContent } from './content/read-content';
import type { SaverGlobal } from './read-tab';
import type { PageContent } from './store/page';

async function readThisPage(): Promise<PageContent> {
  if (!isParsed()) throw new Error('The page is still loading.');
  if (!/html|^text\/plain/.test(document.contentType)) throw new Error('This is not an HTML page.');
  const { rules } = await askWorker({ type: 'open-site', stored: null });
  const actions = [...matchRules('value' in rules ? rules.value : [])];
  const [kept, hidden] = ['keep', 'hide'].map((wanted) =>
    actions.flatMap(([element, { action }]) => (action === wanted ? element : [])),
  );
  return readContent({
    page: document,
    url: location.href,
    source: liveSource(),
    async measure(elements, questions) {
      const measurer = new Measurer(elements, questions);
      await inSlices(() => measurer.step());
      return measurer.measurements;
    },
    choices: { kept, hidden },
  });
}

// Browsers differ on what an injected script's error becomes, so it is returned.
(globalThis as unknown as SaverGlobal).winnowSaver = () =>
  readThisPage().then(
    (content) => ({ content }),
    (error: unknown) => ({ error: errorMessage(error) }),
  );
