import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { expect } from 'playwright/test';
import { LOOPBACK_ONLY } from '../../tools/browser/launch';
import { ensureChromium } from '../../tools/setup/chromium';

export type UnwatchedBrowser = Awaited<ReturnType<typeof launchUnwatched>>;

/**
 * Chromium does not prerender in a tab that Playwright is attached to, and Playwright loses track of
 * a page that returns from the back/forward cache. So this attaches to one extension page only,
 * and tests drive their tabs through the extension APIs.
 */
export async function launchUnwatched(profile: string) {
  const flags = [
    '--headless',
    '--no-sandbox',
    '--disable-gpu',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-dev-shm-usage',
    '--window-size=1280,800',
    '--remote-debugging-pipe',
    LOOPBACK_ONLY,
    `--user-data-dir=${profile}`,
    `--load-extension=${resolve(process.env.WINNOW_DIST!)}`,
    'about:blank',
  ];
  const child = spawn(await ensureChromium(), flags, {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
  });
  const exit = once(child, 'exit');

  const waiting = new Map<
    number,
    (answer: { result?: unknown; error?: { message: string } }) => void
  >();
  let unread = '';
  (child.stdio[4] as Readable).setEncoding('utf8').on('data', (chunk: string) => {
    const messages = (unread + chunk).split('\0');
    unread = messages.pop()!;
    for (const message of messages.map((text) => JSON.parse(text)))
      waiting.get(message.id)?.(message);
  });
  const send = <Result>(method: string, params = {}, sessionId?: string) =>
    new Promise<Result>((done, fail) => {
      const id = waiting.size + 1;
      waiting.set(id, ({ result, error }) =>
        error ? fail(new Error(error.message)) : done(result as Result),
      );
      (child.stdio[3] as Writable).write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    });

  let sessionId: string;
  async function evaluate<Value>(expression: string) {
    const { result, exceptionDetails } = await send<{
      result: { value: Value; description?: string };
      exceptionDetails?: unknown;
    }>('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true }, sessionId);
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
  }

  async function attach() {
    let worker: string | undefined;
    await expect(async () => {
      const { targetInfos } = await send<{ targetInfos: { url: string }[] }>('Target.getTargets');
      worker = targetInfos.find(({ url }) => url.endsWith('/worker.js'))?.url;
      expect(worker).toBeDefined();
    }).toPass({ timeout: 20_000 });
    await attachTo(new URL('/manifest.json', worker).href, 'chrome.tabs.query({})');
  }

  /** The install ends by opening a tab. Before that, a test would lose the front or stop a worker that is not yet registered. */
  async function awaitInstall() {
    await attach();
    await expect
      .poll(() =>
        evaluate(`chrome.tabs.query({}).then((tabs) => tabs.map(({ url }) => url).join())`),
      )
      .toContain('#welcome');
  }

  async function attachTo(url: string, probe: string) {
    const target = await send<object>('Target.createTarget', { url });
    ({ sessionId } = await send<{ sessionId: string }>('Target.attachToTarget', {
      ...target,
      flatten: true,
    }));
    await expect(() => evaluate(probe)).toPass({ timeout: 10_000 });
  }

  /** The browser restarts the extension for this, which it does only in developer mode. */
  async function allowInPrivateWindows() {
    const extensionId = await evaluate<string>('chrome.runtime.id');
    await attachTo(
      'chrome://extensions',
      'chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true })',
    );
    await evaluate(
      `chrome.developerPrivate.updateExtensionConfiguration({ extensionId: '${extensionId}', incognitoAccess: true })`,
    );
    await expect(async () => {
      await attach();
      expect(await evaluate('chrome.extension.isAllowedIncognitoAccess()')).toBe(true);
    }).toPass({ timeout: 30_000 });
  }

  async function stopWorker() {
    await send('ServiceWorker.enable', {}, sessionId);
    await send('ServiceWorker.stopAllWorkers', {}, sessionId);
  }

  async function close() {
    void send('Browser.close');
    await exit;
  }

  return { awaitInstall, allowInPrivateWindows, evaluate, stopWorker, close };
}
