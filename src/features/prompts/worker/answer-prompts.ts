import { LRUCache } from 'lru-cache';
import { injectOnDemand } from '../../../protocol/inject';
import type { Handlers } from '../../../protocol/message';
import type { PROMPT_MESSAGES } from '../../../protocol/prompt-messages';
import type { PromptKind } from '../../../protocol/report';
import type { PageSender } from '../../../protocol/sender';
import { loadSettings } from '../../../storage/settings/store';
import { answerInFrames } from './answer-frames';

interface Attempt {
  document: string | undefined;
  /** Whether its last press was an answer, and not a step towards one. */
  hasPressedAnswer: boolean;
}

// In memory only, where no page can read them.
/** The last attempt at each kind of prompt at an address in a tab. */
const recent = new LRUCache<string, Attempt>({ max: 100, ttl: 20_000 });
/** By tab, the attempt that may press. */
const running = new LRUCache<number, Attempt>({ max: 100, ttl: 30_000 });

function keyOf({ tabId, url }: PageSender, kind: PromptKind): string {
  return [tabId, kind, url.split('#', 1)[0]].join();
}

function earlierAttempt(sender: PageSender, kind: PromptKind): Attempt | undefined {
  const attempt = recent.get(keyOf(sender, kind));
  return attempt?.document === sender.document ? undefined : attempt;
}

async function isOn({ isPrivate }: PageSender): Promise<boolean> {
  return (await loadSettings(isPrivate)).answerPrompts;
}

export const promptHandlers: Handlers<typeof PROMPT_MESSAGES, PageSender> = {
  async 'begin-answer'({ kind }, sender) {
    // A manager that reloads the page and asks again would be answered for ever.
    if (earlierAttempt(sender, kind)) return false;
    const attempt = { document: sender.document, hasPressedAnswer: false };
    // Before anything is awaited, so that it cannot overtake the message that calls it off.
    running.set(sender.tabId, attempt);
    if (!(await isOn(sender))) return false;
    recent.set(keyOf(sender, kind), attempt);
    await injectOnDemand(sender, 'answerer');
    return true;
  },
  async 'answer-frames'({ kind, frames }, sender) {
    const attempt = running.get(sender.tabId);
    if (!attempt || !(await isOn(sender))) return false;
    attempt.hasPressedAnswer = false;
    return answerInFrames(sender, kind, frames, () => attempt.hasPressedAnswer);
  },
  async 'may-press'({ isAnswer }, sender) {
    const attempt = (await isOn(sender)) ? running.get(sender.tabId) : undefined;
    if (attempt) attempt.hasPressedAnswer = isAnswer;
    return attempt !== undefined;
  },
  'end-answer'(_request, { tabId }) {
    const attempt = running.get(tabId);
    running.delete(tabId);
    return attempt?.hasPressedAnswer === true;
  },
  'was-refused': (_request, sender) => earlierAttempt(sender, 'consent')?.hasPressedAnswer === true,
};
