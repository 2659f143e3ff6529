import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'puppeteer-core';

const CONTROL_URL = 'http://control.example/';

const CONTENT_SCRIPT = `
  const commands = {
    origin: () => browser.runtime.getURL(''),
    read: () => browser.storage.local.get(null),
    write: (items) => browser.storage.local.set(items),
    ask: (request) => new Promise((done) => browser.runtime.connect({ name: JSON.stringify(request) }).onMessage.addListener(done)),
    // A port does not keep the background page awake, and closes with it.
    untilAsleep: () => new Promise((done) => browser.runtime.connect().onDisconnect.addListener(({ error }) => done(error?.message))),
  };
  addEventListener('message', async ({ data: { command, argument }, ports: [port] }) =>
    port.postMessage(JSON.stringify((await commands[command](argument)) ?? null)));`;

/** Passes a request on to the tab in front, as the popup would. */
const BACKGROUND_SCRIPT = `
  browser.runtime.onConnect.addListener(async (port) => {
    if (!port.name) return;
    const [{ id }] = await browser.tabs.query({ active: true });
    port.postMessage(await browser.tabs.sendMessage(id, JSON.parse(port.name)));
  });`;

/** The tests' copy gets a script on one made-up site, which reaches the extension without keeping it awake. */
export function addControlScript(extensionDir: string) {
  const file = join(extensionDir, 'manifest.json');
  const manifest = JSON.parse(readFileSync(file, 'utf8'));
  manifest.content_scripts[0].exclude_matches = [CONTROL_URL];
  manifest.content_scripts.push({
    matches: [CONTROL_URL],
    js: ['control.js'],
    run_at: 'document_start',
  });
  writeFileSync(file, JSON.stringify(manifest));
  writeFileSync(join(extensionDir, 'control.js'), CONTENT_SCRIPT);
  appendFileSync(join(extensionDir, manifest.background.scripts[0]), BACKGROUND_SCRIPT);
}

export type Control = Awaited<ReturnType<typeof openControl>>;

export async function openControl(browser: Browser) {
  const page = await browser.newPage();
  await page.goto(CONTROL_URL);
  return async (command: 'origin' | 'read' | 'write' | 'ask' | 'untilAsleep', argument?: object) =>
    JSON.parse(
      await page.evaluate(
        (message) =>
          new Promise<string>((done) => {
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = ({ data }) => done(data);
            postMessage(message, '*', [port2]);
          }),
        { command, argument },
      ),
    );
}
