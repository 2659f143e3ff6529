import { errorMessage } from '../core/error-message';
import type { PageContent } from '../core/library/page';
import { waitFor, type Work } from '../core/slices';
import { liveSource } from '../page/extract/source';
import { liveLayout } from '../page/live-layout';
import { runSliced } from '../page/pass/run-sliced';
import { Choices } from '../page/rules/choices';
import { readContent } from '../page/save/read-content';
import type { Subject } from '../page/save/subject';
import { askFocus } from '../platform/ask-focus';
import { askWorker, type RulesAnswer } from '../platform/messages';
import type { SaverGlobal } from '../platform/saver';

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
