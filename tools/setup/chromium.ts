import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { chromium } from 'playwright';
import { BRANDED_PLACES, CHROMIUM_PLACES } from './browser-places';
import { chosenBrowser, findBrowser } from './find-browser';
import { runInstaller, tryApt } from './installers';

function findChromium(): string | undefined {
  return findBrowser([...CHROMIUM_PLACES, chromium.executablePath()]);
}

function installWithApt(): string | undefined {
  return tryApt('Chromium', 'chromium') ? findChromium() : undefined;
}

function installWithPlaywright(): string | undefined {
  const folder = dirname(createRequire(import.meta.url).resolve('playwright/package.json'));
  // The headless shell cannot load extensions.
  const args = [join(folder, 'cli.js'), 'install', '--no-shell', 'chromium'];
  runInstaller('Chromium', process.execPath, args);
  return findChromium();
}

/** The path of a browser that can load the extension. Installs one if there is none. */
export async function ensureChromium(): Promise<string> {
  const browser =
    chosenBrowser('WINNOW_BROWSER', 'Chromium') ??
    findChromium() ??
    installWithApt() ??
    installWithPlaywright() ??
    findBrowser(BRANDED_PLACES);
  if (browser) return browser;
  throw new Error(
    'Could not find or install Chromium. Install it with your package manager, or set WINNOW_BROWSER to its executable.',
  );
}
