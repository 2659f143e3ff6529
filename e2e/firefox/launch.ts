import puppeteer from 'puppeteer-core';
import { ensureFirefox } from '../../tools/setup/firefox';
import type { PageServer } from '../support/page-server';

/** Playwright drives only its own patched Firefox, so Puppeteer drives the real one, in a new profile. */
export async function launchFirefox(extensionDir: string, proxy: PageServer, preferences = {}) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: await ensureFirefox(),
    // Without it, the extension's own pages cannot be driven.
    args: ['--remote-allow-system-access'],
    defaultViewport: { width: 1280, height: 800 },
    extraPrefsFirefox: {
      // Firefox's own traffic ends at the proxy too.
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': proxy.port,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': proxy.port,
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
      'network.dns.disabled': true,
      'dom.security.https_first': false,
      ...preferences,
    },
  });
  try {
    await browser.installExtension(extensionDir);
    return browser;
  } catch (error) {
    await browser.close();
    throw error;
  }
}
