import { create, type Host } from './host';

const SHOWN_MILLISECONDS = 6000;

/** A brief notice in the corner. Returns the step that takes it away early. */
export function offer(host: Host, ...parts: (Node | string)[]): () => void {
  const notice = create('div', 'offer', ...parts);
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
