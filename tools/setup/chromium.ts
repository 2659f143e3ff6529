import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { chromium } from 'playwright';
import { BRANDED_PLACES, CHROMIUM_PLACES } from './browser-places';
import { executablesFor } from './executables';

/** Ubuntu's `chromium-browser` can be a stub that only says to install a snap. */
function starts(browser: string): boolean {
  // On Windows `--version` opens a window.
  return process.platform === 'win32' || spawnSync(browser, ['--version']).status === 0;
}

function findBrowser(places: string[]): string | undefined {
  return places.flatMap(executablesFor).find(starts);
}

function findChromium(): string | undefined {
  return findBrowser([...CHROMIUM_PLACES, chromium.executablePath()]);
}

function run(command: string, args: string[]): void {
  console.error(`No Chromium found. Running: ${command} ${args.join(' ')}`);
  spawnSync(command, args, {
    stdio: ['ignore', process.stderr, process.stderr],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

function installWithApt(): string | undefined {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return undefined;
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium']);
  return findChromium();
}

function installWithPlaywright(): string | undefined {
  const folder = dirname(createRequire(import.meta.url).resolve('playwright/package.json'));
  // The headless shell cannot load extensions.
  run(process.execPath, [join(folder, 'cli.js'), 'install', '--no-shell', 'chromium']);
  return findChromium();
}

function chosenBrowser(command: string): string {
  const browser = executablesFor(command).at(0);
  if (browser) return browser;
  throw new Error(
    `WINNOW_BROWSER is "${command}", which is not an executable. Point it at Chromium, or unset it.`,
  );
}

/** The path of a browser that can load the extension. Installs one if there is none. */
export async function ensureChromium(): Promise<string> {
  if (process.env.WINNOW_BROWSER) return chosenBrowser(process.env.WINNOW_BROWSER);
  const browser =
    findChromium() ?? installWithApt() ?? installWithPlaywright() ?? findBrowser(BRANDED_PLACES);
  if (browser) return browser;
  throw new Error(
    'Could not find or install Chromium. Install it with your package manager, or set WINNOW_BROWSER to its executable.',
  );
}
