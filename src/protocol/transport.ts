import type { Runtime } from 'webextension-polyfill';
import { errorMessage } from '../common/error-message';
import { api } from '../platform/api';
import { Unreachable } from '../platform/retry';
import { ownDocument, type Address } from './address';
import type { ReplyOf, RequestOf } from './message';
import type { TabMessages } from './tab-messages';
import type { PAGE_MESSAGES, USER_MESSAGES } from './worker-messages';

type WorkerMessages = typeof PAGE_MESSAGES & typeof USER_MESSAGES;
export type WorkerRequest = RequestOf<WorkerMessages>;
export type WorkerReply<Request extends WorkerRequest> = ReplyOf<WorkerMessages[Request['type']]>;
export type UserRequest = RequestOf<typeof USER_MESSAGES>;
export type TabRequest = RequestOf<TabMessages>;
export type TabReply<Request extends TabRequest> = ReplyOf<TabMessages[Request['type']]>;

// Browsers serialise thrown errors and `undefined` differently, so replies travel in an envelope.
type Envelope<Value> = { ok: true; value: Value } | { ok: false; error: string };

function open<Value>(envelope: Envelope<Value> | null | undefined): Value {
  if (!envelope) throw new Unreachable('No part of Winnow answered the message.');
  if (!envelope.ok) throw new Error(envelope.error);
  return envelope.value;
}

export function askTab<Request extends TabRequest>(
  { tabId, frameId = 0, document }: Address,
  request: Request,
): Promise<TabReply<Request>> {
  return api.tabs
    .sendMessage<unknown, Envelope<TabReply<Request>>>(tabId, { ...request, document }, { frameId })
    .then(open);
}

/** The browser adds the sender's tab and frame. */
export function askWorker<Request extends WorkerRequest>(
  request: Request,
): Promise<WorkerReply<Request>> {
  return api.runtime
    .sendMessage<unknown, Envelope<WorkerReply<Request>>>({ ...request, document: ownDocument() })
    .then(open, (error: unknown) => Promise.reject(new Unreachable(errorMessage(error))));
}

/** The document that a message comes from or, for one to a tab, is meant for. */
export function documentOf(received: unknown): string | undefined {
  const { document } = Object(received) as { document?: unknown };
  return typeof document === 'string' ? document.slice(0, 40) : undefined;
}

export function isExtensionPage(sender: Runtime.MessageSender): boolean {
  return sender.url?.startsWith(api.runtime.getURL('')) ?? false;
}

/** Answers this extension's messages with `handle`'s result, or with the error that it throws. Those that `accepts` turns down are left to other listeners. */
export function answerMessages(
  handle: (received: unknown, sender: Runtime.MessageSender) => unknown,
  accepts: (received: unknown) => boolean = () => true,
): void {
  async function reply(
    received: unknown,
    sender: Runtime.MessageSender,
  ): Promise<Envelope<unknown>> {
    try {
      if (sender.id !== api.runtime.id) throw new Error('The sender is not Winnow.');
      return { ok: true, value: (await handle(received, sender)) ?? null };
    } catch (error) {
      return { ok: false, error: errorMessage(error) };
    }
  }
  function listen(
    received: unknown,
    sender: Runtime.MessageSender,
    send: (reply: unknown) => void,
  ): true | undefined {
    if (!accepts(received)) return undefined;
    void reply(received, sender).then(send);
    return true;
  }
  api.runtime.onMessage.addListener(listen as Runtime.OnMessageListener);
}
