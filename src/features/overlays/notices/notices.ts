// The script that draws Winnow's notices. The worker injects it once a page has need of one.
import { t } from '../../../platform/i18n';
import type { NoticesGlobal } from '../contract';
import { EmbedHints } from './embed-hints';
import { Host } from './host';
import { offer } from './offer';

(globalThis as NoticesGlobal).winnowNotices = () => {
  const host = new Host();
  let withdraw: (() => void) | undefined;
  let marking: { hints: EmbedHints; isRefused: boolean } | undefined;
  function unmarkEmbeds(): void {
    marking?.hints.stop();
    marking = undefined;
  }
  return {
    offerModal(show) {
      withdraw?.();
      withdraw = offer(host, t('modalHidden'), host.button(t('showModal'), show));
    },
    withdrawOffer: () => withdraw?.(),
    markEmbeds(show) {
      const isRefused = show === null;
      if (marking?.isRefused !== isRefused) unmarkEmbeds();
      (marking ??= { hints: new EmbedHints(host, show), isRefused }).hints.find();
    },
    unmarkEmbeds,
  };
};
