import { blockingHandlers } from '../features/blocking/worker/answer-requests';
import { supervisorHandlers } from '../features/frames/worker/answer-supervisor';
import { storeVisit } from '../features/history/store-visit';
import { pictureHandlers } from '../features/pictures/worker/answer-pictures';
import { promptHandlers } from '../features/prompts/worker/answer-prompts';
import { applyRuleChange } from '../features/settings/change-choices';
import { rememberTabFocus, resumeTabFocus } from '../features/settings/tab-focus';
import { openSite, storeEvents } from '../features/sites/site-records';
import { stylesheet } from '../page/write/stylesheet';
import { injectOnDemand, insertStyles, removeStyles } from '../protocol/inject';
import type { Handlers } from '../protocol/message';
import { siteOfSender, type PageSender } from '../protocol/sender';
import { askTab } from '../protocol/transport';
import type { PAGE_MESSAGES } from '../protocol/worker-messages';
import { loadSettings } from '../storage/settings/store';
import { engineHandlers } from './answer-engine';
import { readFrames } from './read-frames';
import { showCount, showLevel } from './toolbar';
import { loadKnowledge } from './knowledge';
import { warmUp } from './warm-up';

function recordedSiteOf(sender: PageSender): string {
  if (sender.isPrivate) throw new Error('Winnow keeps no record in a private window.');
  return siteOfSender(sender);
}

export const pageHandlers: Handlers<typeof PAGE_MESSAGES, PageSender> = {
  ...engineHandlers,
  ...supervisorHandlers,
  ...pictureHandlers,
  ...promptHandlers,
  ...blockingHandlers,
  async 'load-script'({ name }, sender) {
    const steps: Promise<unknown>[] = [injectOnDemand(sender, name)];
    if (name === 'cleaner') {
      steps.push(insertStyles(sender, stylesheet()));
      // Not awaited: the page answers only once it has this reply.
      resumeTabFocus(sender).catch(console.error);
      // Its first pass follows once it has been injected and has read the page.
      loadKnowledge().then(warmUp).catch(console.error);
    }
    await Promise.all(steps);
  },
  'read-frames': (_request, sender) => readFrames(sender),
  'frame-changed': (_request, { tabId }) => askTab({ tabId }, { type: 'poll-frames' }),
  'set-styles': ({ on }, sender) => (on ? insertStyles : removeStyles)(sender, stylesheet()),
  async badge({ count }, { tabId, isActive }) {
    if (isActive) await showCount(count, tabId);
  },
  async level({ level }, { tabId, isActive }) {
    if (isActive) await showLevel(level, tabId);
  },
  'tab-focus': ({ on }, sender) => rememberTabFocus(sender, on),
  'private-settings': (_request, { isPrivate }) => loadSettings(isPrivate),
  'open-site': ({ stored }, sender) => openSite(siteOfSender(sender), sender.isPrivate, stored),
  'site-events': ({ batch }, sender) => storeEvents(recordedSiteOf(sender), batch),
  'change-rules': ({ change }, sender) =>
    applyRuleChange(siteOfSender(sender), change, sender.isPrivate),
  visit: (visit, sender) => storeVisit(recordedSiteOf(sender), visit),
};
