import { dispatch } from '../protocol/message';
import type { PageReport } from '../protocol/report';
import { TAB_MESSAGES } from '../protocol/tab-messages';
import type { Tab } from './tab';

/** `openTab` starts the features, which a page that is Off does without until it is asked about. */
export function answer(
  received: unknown,
  refresh: () => Promise<void>,
  openTab: () => Promise<Tab>,
): unknown {
  async function reportAfter(act: (tab: Tab) => unknown): Promise<PageReport> {
    const tab = await openTab();
    await act(tab);
    return tab.report();
  }
  return dispatch(
    TAB_MESSAGES,
    {
      ping: () => undefined,
      refresh,
      extract: async () => (await openTab()).tools.extract(),
      report: () => reportAfter(() => undefined),
      compare: () => reportAfter((tab) => tab.compare()),
      xray: ({ on }) => reportAfter(({ tools }) => (on ? tools.xray() : tools.close())),
      pick: ({ fromMenu }) => reportAfter(({ tools }) => tools.pick(fromMenu)),
      'hide-alike': ({ inPage }) => reportAfter(({ tools }) => tools.hideAlike(inPage)),
      reveal: ({ id }) => reportAfter(({ tools }) => tools.reveal(id)),
      keep: ({ id }) => reportAfter(({ tools }) => tools.keep(id)),
      'show-original': ({ original }) => reportAfter((tab) => tab.showOriginal(original)),
      'set-restored': ({ id, restored }) => reportAfter((tab) => tab.setRestored(id, restored)),
    },
    received,
    undefined,
  );
}
