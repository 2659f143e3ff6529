import { dispatch } from '../protocol/message';
import type { PageReport } from '../protocol/report';
import { popupMessages } from '../protocol/tab-messages';
import type { Tab } from './tab';

export function answer(tab: Tab, received: unknown): unknown {
  const { tools } = tab;
  async function reportAfter(action: unknown): Promise<PageReport> {
    await action;
    return tab.report();
  }
  return dispatch(
    popupMessages(),
    {
      extract: () => tools.extract(),
      report: () => tab.report(),
      compare: () => reportAfter(tab.compare()),
      xray: ({ on }) => reportAfter(on ? tools.xray() : tools.close()),
      pick: ({ fromMenu }) => reportAfter(tools.pick(fromMenu)),
      'hide-alike': ({ inPage }) => reportAfter(tools.hideAlike(inPage)),
      reveal: ({ id, corner, scope }) => reportAfter(tools.reveal(id, corner, scope)),
      keep: ({ id, scope = 'site' }) => reportAfter(tools.keep(id, scope)),
      'show-original': ({ original }) => reportAfter(tab.showOriginal(original)),
      'focus-tab': ({ on }) => reportAfter(tab.setTabFocus(on)),
      'set-restored': ({ id, restored }) => reportAfter(tab.setRestored(id, restored)),
    },
    received,
    undefined,
  );
}
