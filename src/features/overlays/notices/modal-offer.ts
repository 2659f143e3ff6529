import { t } from '../../../platform/i18n';
import { create, type Host } from './host';

const SHOWN_MILLISECONDS = 6000;

/** Returns the step that takes the notice away early. */
export function offerModal(host: Host, show: () => void): () => void {
  const notice = create('div', 'offer', t('modalHidden'), host.button(t('showModal'), show));
  notice.role = 'status';
  // It waits for someone who is reaching for it, or who is in another tab.
  const timer = setInterval(() => {
    if (!document.hidden && !notice.matches(':hover, :focus-within')) withdraw();
  }, SHOWN_MILLISECONDS);
  function withdraw(): void {
    clearInterval(timer);
    host.remove(notice);
  }
  host.add(notice);
  return withdraw;
}
