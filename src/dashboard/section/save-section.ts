import { crawl, type Progress } from '../../core/crawl/crawl';
import type { Scope } from '../../core/crawl/scope';
import type { PageContent } from '../../core/library/page';
import { runSliced } from '../../page/pass/run-sliced';
import { parseFetched } from '../../page/save/fetched-page';
import { readContent } from '../../page/save/read-content';
import type { Subject } from '../../page/save/subject';
import { askFocus } from '../../platform/ask-focus';
import { savePage } from '../../platform/library-db';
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
