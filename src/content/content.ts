import { levelFor, type Settings } from '../core/settings';
import { siteOf } from '../core/site';
import { answerMessages, isExtensionPage } from '../platform/messages';
import { loadSettings, onSettingsChanged } from '../platform/settings-store';
import { takeOver } from './instance';
import { parseTabRequest } from './parse-request';
import { Tab } from './tab';

function start(): void {
  const tab = new Tab();
  if (!takeOver(() => tab.setLevel('off'))) return;
  const follow = (settings: Settings): void =>
    tab.setLevel(levelFor(settings, siteOf(location.href)));
  const followStored = (): Promise<void> =>
    loadSettings().then(follow, (error: unknown) => tab.fail(error));

  const started = followStored();
  onSettingsChanged(follow);
  answerMessages(async (message, sender) => {
    // The worker's messages carry no address in every browser, and no tab in any.
    if (sender.tab && !isExtensionPage(sender))
      throw new Error("Only Winnow's own pages may ask a tab.");
    await started;
    return tab.answer(parseTabRequest(message));
  });
  // A page in the back/forward cache misses changes of settings, and loses its badge.
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) void followStored().then(() => tab.announce());
  });
}

start();
