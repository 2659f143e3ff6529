import type { Page } from 'playwright/test';
import { expect, type Winnow } from './fixtures';

/** Returns a function that runs code where Winnow's scripts run. The page has its own globals, and sees none of it. */
export async function enterIsolatedWorld(winnow: Winnow, page: Page) {
  const devtools = await page.context().newCDPSession(page);
  let contextId: number | undefined;
  devtools.on('Runtime.executionContextCreated', ({ context }) => {
    if (context.origin.includes(winnow.session.extensionId)) contextId = context.id;
  });
  await devtools.send('Runtime.enable');
  await expect.poll(() => contextId).toBeDefined();
  return async (expression: string) => {
    const options = { contextId, expression, returnByValue: true };
    const { result, exceptionDetails } = await devtools.send('Runtime.evaluate', options);
    if (exceptionDetails) throw new Error(result.description);
    return result.value as unknown;
  };
}

/** Keeps back those of the worker's replies to a page that have the field `awaited`, as a slow worker would. */
export async function holdReplies(winnow: Winnow, page: Page, awaited: 'questions' | 'judgements') {
  const run = await enterIsolatedWorld(winnow, page);
  await run(`{
    const send = chrome.runtime.sendMessage.bind(chrome.runtime);
    const gate = new Promise((resolve) => (globalThis.release = resolve));
    chrome.runtime.sendMessage = async (message) => {
      const reply = await send(message);
      if (reply.value?.${awaited}) {
        globalThis.isHeld = true;
        await gate;
      }
      return reply;
    };
  }`);
  return {
    whenHeld: () => expect.poll(() => run('globalThis.isHeld')).toBe(true),
    release: () => run('release()'),
  };
}
