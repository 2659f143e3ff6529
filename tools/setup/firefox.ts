import { fileURLToPath } from 'node:url';
import {
  Browser,
  detectBrowserPlatform,
  getInstalledBrowsers,
  install,
  resolveBuildId,
} from '@puppeteer/browsers';
import { FIREFOX_PLACES } from './browser-places';
import { chosenBrowser, findBrowser } from './find-browser';
import { tryApt } from './installers';

const cacheDir = fileURLToPath(new URL('../../.cache/browsers', import.meta.url));

async function findFirefox(): Promise<string | undefined> {
  const downloaded = await getInstalledBrowsers({ cacheDir });
  return findBrowser([...FIREFOX_PLACES, ...downloaded.map((found) => found.executablePath)]);
}

async function installWithApt(): Promise<string | undefined> {
  return tryApt('Firefox', 'firefox-esr') ? findFirefox() : undefined;
}

async function download(): Promise<string> {
  console.error(`No Firefox found. Downloading Mozilla's into ${cacheDir}`);
  try {
    const browser = Browser.FIREFOX;
    const buildId = await resolveBuildId(browser, detectBrowserPlatform()!, 'stable');
    return (await install({ browser, buildId, cacheDir })).executablePath;
  } catch (error) {
    throw new Error(
      'Could not find or install Firefox. Install it with your package manager, or set WINNOW_FIREFOX to its executable.',
      { cause: error },
    );
  }
}

/** The path of a Firefox for the tests. Installs one if there is none. */
export async function ensureFirefox(): Promise<string> {
  return (
    chosenBrowser('WINNOW_FIREFOX', 'Firefox') ??
    (await findFirefox()) ??
    (await installWithApt()) ??
    download()
  );
}
