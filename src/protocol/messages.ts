import browser, { type Runtime } from 'webextension-polyfill';
import type { Backup } from '../storage/backup/backup';
import type { VisitSummary } from '../storage/history/entry';
import type { Rule, RuleChange } from '../storage/rules/rule';
import type { EventBatch } from '../storage/site-record/events';
import type { SiteRecord } from '../storage/site-record/record';
import { errorMessage } from '../common/error-message';
import type { FocusContext } from '../engine/focus/focus';
import type { Snapshot } from '../engine/snapshot/snapshot';
import type { PageReport } from './report';
import type { SettingsChange } from '../storage/settings/schema';
import type { OnDemandScript } from '../platform/inject';
import type { PictureRequest } from './picture-messages';

/** To the content script. The popup's are answered with the page's report as it then stands. */
export type TabRequest =
  /** From the worker: the settings or the site's record changed. */
  | { type: 'refresh' }
  | { type: 'compare' }
  | { type: 'xray'; on: boolean }
  | { type: 'pick'; fromMenu: boolean }
  /** From the context menu. `inPage` is false if that was opened in a frame. */
  | { type: 'hide-alike'; inPage: boolean }
  | { type: 'reveal' | 'keep'; id: number }
  /** Answered with HTML. */
  | { type: 'extract' }
  | { type: 'report' }
  | { type: 'show-original'; original: boolean }
  | { type: 'set-restored'; id: number; restored: boolean };

/** To the worker, from a tab or from the dashboard as it saves a section. */
export type FocusRequest =
  | { type: 'snapshot-part'; upload: number; part: Snapshot }
  /** Carries the last of `parts` parts, and is answered with a `FocusResult`. */
  | { type: 'judge-focus'; upload: number; parts: number; part: Snapshot; context: FocusContext };

/**
 * Content script to worker, which takes the site and tab from the sender. `badge` goes out whenever
 * the report changes, so an open popup listens for it too.
 */
export type PageRequest =
  | { type: 'insert-styles' }
  | { type: 'read-frames' }
  | FocusRequest
  | { type: 'badge'; count: number }
  | { type: 'private-settings' }
  | { type: 'load-script'; name: OnDemandScript }
  | PictureRequest
  | { type: 'visit'; id: string; isFirst: boolean; summary: VisitSummary }
  | { type: 'change-rules'; change: RuleChange }
  /** Answered with a `RulesAnswer`. */
  | { type: 'read-rules' }
  /** This and the next are answered with a `SiteAnswer`. */
  | { type: 'read-site' }
  | { type: 'site-events'; batch: EventBatch };

export type SiteAnswer = { record: SiteRecord } | { error: string };

export type RulesAnswer = { rules: Rule[] } | { error: string };

/** Popup or dashboard to worker. */
export type UserRequest =
  | FocusRequest
  | { type: 'remove-rule'; site: string; id: string; isPrivate: boolean }
  | { type: 'forget-pattern'; id: string; isPrivate: boolean }
  /** Answered with the saved page's id. */
  | { type: 'save-page'; tabId: number }
  | { type: 'restore-backup'; backup: Backup }
  | { type: 'change-settings'; change: SettingsChange; isPrivate: boolean }
  /** `null` for every site. */
  | { type: 'forget' | 'clear-history'; site: string | null };

// Browsers serialise thrown errors and `undefined` differently, so answers travel in an envelope.
type Envelope<Value> = { ok: true; value: Value } | { ok: false; error: string };

function open<Value>(answer: unknown): Value {
  const envelope = answer as Envelope<Value> | null | undefined;
  if (!envelope) throw new Error('No part of Winnow answered the message.');
  if (!envelope.ok) throw new Error(envelope.error);
  return envelope.value;
}

export async function askTab<Value = PageReport>(
  tabId: number,
  request: TabRequest,
): Promise<Value> {
  return open(await browser.tabs.sendMessage(tabId, request, { frameId: 0 }));
}

export async function askWorker<Value = null>(request: PageRequest | UserRequest): Promise<Value> {
  return open(await browser.runtime.sendMessage(request));
}

export function isExtensionPage(sender: Runtime.MessageSender): boolean {
  return sender.url?.startsWith(browser.runtime.getURL('')) ?? false;
}

/** Answers this extension's messages with `handle`'s result, or with the error that it throws. */
export function answerMessages(
  handle: (message: unknown, sender: Runtime.MessageSender) => unknown,
): void {
  browser.runtime.onMessage.addListener(
    async (message: unknown, sender: Runtime.MessageSender): Promise<Envelope<unknown>> => {
      try {
        if (sender.id !== browser.runtime.id) throw new Error('The sender is not Winnow.');
        return { ok: true, value: (await handle(message, sender)) ?? null };
      } catch (error) {
        return { ok: false, error: errorMessage(error) };
      }
    },
  );
}
