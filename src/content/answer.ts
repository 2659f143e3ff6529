import type { PageReport } from '../protocol/report';
import { comparePasses } from '../features/memory/page/compare-passes';
import type { TabRequest } from '../protocol/messages';
import type { Tab } from './tab';

export async function answer(tab: Tab, request: TabRequest): Promise<PageReport | string | void> {
  const { cleaner, tools } = tab;
  switch (request.type) {
    case 'refresh':
      return tab.refresh();
    case 'extract':
      return tools.extract();
    case 'show-original':
      tools.close();
      await tab.setOriginal(request.original);
      break;
    case 'set-restored':
      tools.close();
      cleaner.setRestored(request.id, request.restored);
      break;
    case 'compare':
      tools.close();
      await comparePasses(cleaner);
      break;
    case 'xray':
      if (request.on) await tools.xray();
      else tools.close();
      break;
    case 'pick':
      await tools.pick(request.fromMenu);
      break;
    case 'hide-alike':
      await tools.hideAlike(request.inPage);
      break;
    case 'reveal':
    case 'keep':
      await tools[request.type](request.id);
      break;
    case 'report':
  }
  return tab.report();
}
