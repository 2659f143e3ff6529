import { parseFetched } from '../content/fetched-page';
import { readContent } from '../content/read-content';
import { savePage } from '../store/database';
import { crawl, type Progress } from './crawl';
import { browserNetwork } from './network';
import type { Scope } from './scope';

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
      return { links, clean: () => readContent(subject, signal) };
    },
    save: savePage,
  });
}
