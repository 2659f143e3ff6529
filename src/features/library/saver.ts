import { errorMessage } from '../../common/error-message';
import type { PageContent } from './store/page';
import { waitFor, type Work } from '../../engine/slices';
import { liveSource } from '../../page/read/extract/source';
import { liveLayout } from '../../page/read/live-layout';
import { runSliced } from '../../page/session/run-sliced';
import { Choices } from '../rules/page/choices';
import { readContent } from './content/read-content';
import type { Subject } from './content/subject';
import { askFocus } from '../../protocol/ask-focus';
import { askWorker, type RulesAnswer } from '../../protocol/messages';
import type { SaverGlobal } from './read-tab';

function* readThisPage(): Work<PageContent> {
  if (document.readyState === 'loading') throw new Error('The page is still loading.');
  if (!/html|^text\/plain/.test(document.contentType)) throw new Error('This is not an HTML page.');
  const answer = yield* waitFor(askWorker<RulesAnswer>({ type: 'read-rules' }));
  const choices = new Choices({ rules: 'rules' in answer ? answer.rules : [], spared: [] });
  yield* choices.update();
  const subject: Subject = {
    page: document,
    url: location.href,
    source: liveSource(),
    layoutOf: ({ elements }) => liveLayout(elements),
    choices,
  };
  return yield* readContent(subject, askFocus);
}

// Browsers differ on what an injected script's error becomes, so it is returned.
(globalThis as unknown as SaverGlobal).winnowSaver = () =>
  runSliced(readThisPage(), new AbortController().signal).then(
    (content) => (content ? { content } : { error: 'Reading was stopped.' }),
    (error: unknown) => ({ error: errorMessage(error) }),
  );
