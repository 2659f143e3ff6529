import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { BrowserContext } from 'playwright';
import { launchBrowser, type LaunchOptions } from './launch';
import { Session } from './session';

export type { LaunchOptions, Session };
export { waitUntilSettled } from './settled';

export const PROJECT_ROOT = fileURLToPath(new URL('../../', import.meta.url));

/** Builds the unpacked extension and returns its folder, which is emptied first. `replacements` maps a source file to the one that is read in its place. */
export async function buildExtension(
  outDir = join(PROJECT_ROOT, 'dist/chrome'),
  replacements: Map<string, string> = new Map(),
): Promise<string> {
  // Running an extension that is already built should not need Vite.
  const { build } = await import('vite');
  const folder = resolve(outDir);
  // crxjs prints its progress straight to the console, whatever the log level.
  const { log, warn } = console;
  console.log = console.warn = () => undefined;
  try {
    await build({
      root: PROJECT_ROOT,
      logLevel: 'error',
      plugins: [
        {
          name: 'winnow:replacements',
          enforce: 'pre',
          load(id: string): string | null {
            const file = replacements.get(resolve(id));
            return file ? readFileSync(file, 'utf8') : null;
          },
        },
      ],
      build: { outDir: folder },
    });
  } finally {
    Object.assign(console, { log, warn });
  }
  return folder;
}

async function findExtensionId(context: BrowserContext): Promise<string> {
  try {
    const worker =
      context.serviceWorkers().at(0) ??
      (await context.waitForEvent('serviceworker', { timeout: 20_000 }));
    return new URL(worker.url()).host;
  } catch (error) {
    throw new Error(
      'The browser started without Winnow: it ignored --load-extension, as Google Chrome does, or refused the build. Set WINNOW_BROWSER to a Chromium, or load the folder by hand at chrome://extensions.',
      { cause: error },
    );
  }
}

/** A new profile gets the first-run page, which would come up over the caller's own. */
async function closeWelcomePage(context: BrowserContext): Promise<void> {
  for (let waited = 0; waited < 5000; waited += 25) {
    const page = context.pages().find((candidate) => candidate.url().endsWith('#welcome'));
    if (page) return page.close();
    await sleep(25);
  }
}

export async function launchWithExtension(options: LaunchOptions): Promise<Session> {
  const extensionDir = resolve(options.extensionDir);
  if (!existsSync(join(extensionDir, 'manifest.json'))) {
    throw new Error(`${extensionDir} is not a built extension: it has no manifest.json.`);
  }
  const context = await launchBrowser({ ...options, extensionDir });
  try {
    const session = new Session(context, await findExtensionId(context));
    if (!options.profileDir) await closeWelcomePage(context);
    // Opened now, it cannot take the foreground from the caller's pages later.
    await session.controlPage();
    return session;
  } catch (error) {
    await context.close();
    throw error;
  }
}
