import { crawl, type Progress } from './crawl';
import type { Scope } from './scope';
import type { PageContent } from '../store/page';
import { runSliced } from '../../../page/session/run-sliced';
import { parseFetched } from '../content/fetched-page';
import { readContent } from '../content/read-content';
import type { Subject } from '../content/subject';
import { askFocus } from '../../../protocol/ask-focus';
import { savePage } from '../store/database';
import { browserNetwork } from './network';

async function clean(subject: Subject, signal: AbortSignal): Promise<PageContent> {
  const content = await runSliced(readContent(subject, askFocus), signal);
  if (!content) throw new Error('Cancelled.');
  return content;
}

export function saveSection(
  scope: Scope,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<void> {
  return crawl(scope, {
    ...browserNetwork(signal),
    signal,
    onProgress,
    parse(html, url) {
      const { subject, links } = parseFetched(html, url);
      return { links, clean: () => clean(subject, signal) };
    },
    save: savePage,
  });
}
