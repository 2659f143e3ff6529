import { evalSnippets } from '@duckduckgo/autoconsent';
import { LRUCache } from 'lru-cache';
import browser from 'webextension-polyfill';
import { injectOnDemand, targetOf } from '../../../protocol/inject';
import type { Handlers } from '../../../protocol/message';
import type { PROMPT_MESSAGES } from '../../../protocol/prompt-messages';
import type { PageSender } from '../../../protocol/sender';
import { loadSettings } from '../../../storage/settings/store';
import { answerInFrames } from './answer-frames';

/** The document that last answered each kind of prompt at an address in a tab. */
const answered = new LRUCache<string, string>({ max: 100, ttl: 20_000 });

async function checkSetting({ isPrivate }: PageSender): Promise<void> {
  if (!(await loadSettings(isPrivate)).answerPrompts)
    throw new Error('Answering prompts is switched off.');
}

export const promptHandlers: Handlers<typeof PROMPT_MESSAGES, PageSender> = {
  async 'begin-answer'({ kind }, sender) {
    await checkSetting(sender);
    const { tabId, url, document = '' } = sender;
    const key = [tabId, kind, url].join();
    // A manager that reloads the page and asks again would be answered for ever.
    if ((answered.get(key) ?? document) !== document) return false;
    answered.set(key, document);
    await injectOnDemand(sender, 'answerer');
    return true;
  },
  async 'answer-frames'({ kind, frames }, sender) {
    await checkSetting(sender);
    return answerInFrames(sender, kind, frames);
  },
  async 'run-snippet'({ name }, sender) {
    await checkSetting(sender);
    if (!Object.hasOwn(evalSnippets, name)) throw new Error('Autoconsent has no such snippet.');
    // Only the top frame has a content script that could say which document it holds.
    const address = sender.frameId ? { ...sender, document: undefined } : sender;
    const [{ result }] = await browser.scripting.executeScript({
      target: await targetOf(address),
      world: 'MAIN',
      func: evalSnippets[name as keyof typeof evalSnippets],
      injectImmediately: true,
    });
    return Boolean(result);
  },
};
