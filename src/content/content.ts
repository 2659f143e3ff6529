import { answerMessages, isExtensionPage } from '../protocol/messages';
import { answer } from './answer';
import { takeOver } from './instance';
import { parseTabRequest } from './parse-request';
import { Tab } from './tab';

function start(): void {
  const tab = new Tab();
  if (!takeOver(() => tab.stop())) return;
  const started = tab.refresh();
  answerMessages(async (message, sender) => {
    // The worker's messages carry no address in every browser, and no tab in any.
    if (sender.tab && !isExtensionPage(sender))
      throw new Error("Only Winnow's own pages may ask a tab.");
    const request = parseTabRequest(message);
    await started;
    return answer(tab, request);
  });
  // A page that is prerendered or in the back/forward cache misses the worker's messages, and has no badge.
  document.addEventListener('prerenderingchange', () => void tab.refresh());
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) void tab.refresh();
  });
}

start();
