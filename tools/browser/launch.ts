import { chromium, type BrowserContext, type ViewportSize } from 'playwright';
import { errorMessage } from '../../src/common/error-message';
import { ensureChromium } from '../setup/chromium';

export interface LaunchOptions {
  extensionDir: string;
  headless: boolean;
  /** Absent: a temporary profile, removed when the browser closes. */
  profileDir?: string;
  /** No host but 127.0.0.1 resolves. Pages fulfilled by `context.route` still load. */
  loopbackOnly?: boolean;
  /** Absent: 1280 × 800 when headless, and otherwise the window's size. */
  viewport?: ViewportSize;
  args?: string[];
}

const NO_BACKGROUND_TRAFFIC = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];
export const LOOPBACK_ONLY = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';
/** Starting a process for each page and frame takes longer than cleaning it. */
export const FEW_PROCESSES = ['--disable-site-isolation-trials', '--renderer-process-limit=2'];

function start(browser: string, options: LaunchOptions, sandbox: boolean): Promise<BrowserContext> {
  return chromium.launchPersistentContext(options.profileDir ?? '', {
    executablePath: browser,
    headless: options.headless,
    chromiumSandbox: sandbox,
    viewport: options.viewport ?? (options.headless ? { width: 1280, height: 800 } : null),
    // Playwright would force the light scheme on a person's window.
    colorScheme: options.headless ? 'light' : null,
    ignoreDefaultArgs: ['--disable-extensions', '--disable-back-forward-cache'],
    args: [
      `--disable-extensions-except=${options.extensionDir}`,
      `--load-extension=${options.extensionDir}`,
      ...NO_BACKGROUND_TRAFFIC,
      ...(options.loopbackOnly ? [LOOPBACK_ONLY] : []),
      ...(options.args ?? []),
    ],
  });
}

/** The launcher opens any site, so the sandbox stays on wherever the system allows one. */
async function startSandboxed(browser: string, options: LaunchOptions): Promise<BrowserContext> {
  if (process.getuid?.() === 0) return start(browser, options, false);
  try {
    return await start(browser, options, true);
  } catch (error) {
    if (!/sandboxing failed|No usable sandbox/i.test(errorMessage(error))) throw error;
    console.error('This system gives Chromium no sandbox, so it runs without one.');
    return start(browser, options, false);
  }
}

export async function launchBrowser(options: LaunchOptions): Promise<BrowserContext> {
  const browser = await ensureChromium();
  try {
    return await startSandboxed(browser, options);
  } catch (error) {
    const [summary] = errorMessage(error)
      .replace(/^browserType\.\w+: /, '')
      .split('\n');
    throw new Error(`Could not start the browser ${browser}: ${summary}`, { cause: error });
  }
}
