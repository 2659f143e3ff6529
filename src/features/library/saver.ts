import { errorMessage } from '../../common/error-message';
import { liveSource } from '../../page/read/extract/source';
import { Measurer } from '../../page/read/measure';
import { isParsed } from '../../page/read/readiness';
import { inSlices } from '../../page/read/tasks';
import { askWorker } from '../../protocol/transport';
import { choicesOf } from './content/choices';
import { findHiddenPictures } from './content/hidden-pictures';
import { readContent } from './content/read-content';
import type { SaverGlobal } from './read-tab';
import type { PageContent } from './store/page';

async function readThisPage(): Promise<PageContent> {
  if (!isParsed()) throw new Error('The page is still loading.');
  if (!/html|^text\/plain/.test(document.contentType)) throw new Error('This is not an HTML page.');
  const { rules, patterns } = await askWorker({ type: 'open-site', stored: null });
  const choices = choicesOf('value' in rules ? rules.value : [], window);
  if ('value' in patterns && patterns.value.length > 0)
    choices.hidden.push(...(await findHiddenPictures()));
  return readContent({
    page: document,
    url: location.href,
    source: liveSource(),
    async measure(elements, questions) {
      const measurer = new Measurer(elements, questions);
      await inSlices(() => measurer.step());
      return measurer.measurements;
    },
    choices,
  });
}

// Browsers differ on what an injected script's error becomes, so it is returned.
(globalThis as unknown as SaverGlobal).winnowSaver = () =>
  readThisPage().then(
    (content) => ({ content }),
    (error: unknown) => ({ error: errorMessage(error) }),
  );
