import { siteOf } from '../../../common/site';
import { loadRules } from '../../../storage/rules/store';
import { isDrawnByScripts, parseFetched } from '../content/fetched-page';
import { readContent } from '../content/read-content';
import { savePage } from '../store/database';
import type { PageContent } from '../store/page';
import { crawl, type Progress } from './crawl';
import { browserNetwork } from './network';
import type { Scope } from './scope';

export async function saveSection(
  scope: Scope,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<void> {
  const { rules } = await loadRules(siteOf(scope.start) ?? '', false);
  return crawl(scope, {
    ...browserNetwork(signal),
    signal,
    onProgress,
    parse(html, url) {
      const { subject, ...page } = parseFetched(html, url, rules);
      const clean = async (): Promise<PageContent> => {
        if (isDrawnByScripts(subject.page))
          throw new Error('Its scripts draw it, so it must be saved from its own tab.');
        return readContent(subject, signal);
      };
      return { ...page, clean };
    },
    save: savePage,
  });
}
